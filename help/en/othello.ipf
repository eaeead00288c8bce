.* The built-in help. Each subject has a file, and this order is the order of the contents.
.*
.* A panel that the program asks for has a res number and an id, and the id in upper case names
.* that number in crate::manual::topic. Numbers 2100 to 3999 are the panels of the 1994 program,
.* 4000 to 4999 describe what this program adds, and 5000 upward the windows and help itself.
.*
.* The 1994 face shows the original's panels, and those that its own menus name
.* (build/classic_help.rs). In such a panel, lines that hold for the default face alone go between
.* the comments "only modern" and "end only"; "only classic" is the reverse.
:userdoc.
:title.Othello Help
:docprof toc=123.
.im about.ipf
.im game-menu.ipf
.im options-menu.ipf
.im help-menu.ipf
.im game-extras.ipf
.im edit-view.ipf
.im library-review.ipf
.im database.ipf
.im coach.ipf
.im training.ipf
.im record.ipf
.im study.ipf
.im connect.ipf
.im options-extras.ipf
.im levels.ipf
.im settings.ipf
.im language.ipf
.im strategy.ipf
.im screen-reader.ipf
.im system-menu.ipf
.im full-screen.ipf
.im using-help.ipf
:euserdoc.
