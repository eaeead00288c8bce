.* The German help. It has the panels of ../en, in the same order and with the same numbers and ids.
:userdoc.
:title.Othello Hilfe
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
