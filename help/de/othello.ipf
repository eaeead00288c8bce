.* The German help. It has the panels of ../en, in the same order and with the same numbers and ids.
:userdoc.
:title.Othello-Hilfe
:docprof toc=123.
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
