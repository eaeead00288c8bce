.* The built-in help. Each menu or subject has a file, and this order is that of the contents.
.*
.* A panel that the program asks for has a res number and an id, and the id in upper case names
.* that number in crate::manual::topic. Numbers 2100 to 3999 are the panels of the 1994 program,
.* 4000 to 4999 describe what this program adds, and 5000 upward the windows and help itself.
.*
.* The 1994 face shows the original's panels, and those that its own menus name
.* (build/help_1994.rs). In such a panel, lines that hold for the default face alone go between
.* the comments "only modern" and "end only"; "only face_1994" is the reverse.
:userdoc.
:title.Othello Help
:docprof toc=123.
.* What each face calls a piece.
.* only modern
.nameit symbol=piece text='disc'
.* end only
.* only face_1994
.nameit symbol=piece text='marker'
.* end only
.im about.ipf
.im game-window.ipf
.im game-menu.ipf
.im edit-menu.ipf
.im view-menu.ipf
.im library-menu.ipf
.im database.ipf
.im review-menu.ipf
.im train-menu.ipf
.im strategy.ipf
.im connect-menu.ipf
.im options-menu.ipf
.im settings.ipf
.im help-menu.ipf
.im screen-reader.ipf
.im system-menu.ipf
.im full-screen.ipf
.im using-help.ipf
:euserdoc.
