//! Action bars and pull-downs.
