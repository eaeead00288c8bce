//! A frame and its menus, working together.
