:h1 res=2120 id=help_menu.Help for Help
:i1 id=help.Help menu
:p.The choices on the :hp2.Help:ehp2. menu lead to the information in this window.

:h2 res=2124 id=help_index.Help for Help index
:i2 refid=help.Help index
:p.Select :hp2.Help index:ehp2. for an alphabetical list of the subjects on which there is help.

:h2 res=2122 id=general_help.Help for General help
:i2 refid=help.General help
:p.Select :hp2.General help:ehp2. for an introduction to Othello and to this program.

:h2 res=2123 id=keys_help.Help for Keys help
:i2 refid=help.Keys help
:p.Select :hp2.Keys help:ehp2. to find out which keys you can use, and what each of them does.

.im keys.ipf

:h2 res=2121 id=using_help.Help for Using help
:i2 refid=help.Using help
:p.Select :hp2.Using help:ehp2. to learn your way around the help window.

:h2 res=2125 id=product_information.Help for Product information
:i2 refid=help.Product information
:p.Select :hp2.Product information:ehp2. to open a dialog with the version number of Othello and the
programs of 1994 that it follows.

:h3 res=3100 id=product_information_dialog.Help for Product information dialog
:p.Here you can read which version of Othello you have, and whose programs it follows.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=ok.Help for OK:elink.
:esl.

:h3 res=3101 id=ok.Help for OK
:p.Select the :hp2.OK:ehp2. push button when you have finished with the Product information dialog.
