:h1 res=5100 id=viewer.Using help
:i1 id=viewer.Using help
:p.Help is there wherever you are. Highlight a menu choice, or go to a control in a dialog, and
press F1. The help window can stay open while you play; Alt+F6 switches between the two windows.
:p.Each subject has a panel. When a panel is longer than the window, use the scroll bar, the mouse
wheel, the arrow keys, or PgUp and PgDn.
:p.Words that lead to another panel are called links. They are shown in a different color, or
underlined on a monochrome display. Click a link to follow it, or press Tab until it is highlighted
and then press Enter. Esc takes you back.
:p.The push buttons are:
:dl compact tsize=12.
:dt.:link reftype=hd refid=viewer_previous.Previous:elink.
:dd.Goes back one panel.
:dt.:link reftype=hd refid=viewer_search.Search:elink.
:dd.Looks for a word or phrase.
:dt.:link reftype=hd refid=viewer_print.Print:elink.
:dd.Writes help to a text file.
:dt.:link reftype=hd refid=viewer_index.Index:elink.
:dd.Lists the subjects from A to Z.
:edl.
:p.A :link reftype=hd refid=viewer_open.book that you have opened:elink. (.INF) has three more:
:hp2.Contents:ehp2., and :hp2.Back:ehp2. and :hp2.Forward:ehp2., which go to the panel before or
after this one in the contents.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=viewer_contents.The table of contents:elink.
:li.:link reftype=hd refid=viewer_services.The Services menu:elink.
:li.:link reftype=hd refid=viewer_options.The Options menu:elink.
:li.:link reftype=hd refid=viewer_keys.Keys in the help window:elink.
:li.:link reftype=hd refid=original_help.Reading the original help of 1994:elink.
:esl.

:h2 res=5101 id=viewer_keys.Keys in the help window
:i2 refid=keys.In the help window
:dl compact break=all tsize=4.
:dt.:hp2.Tab, Shift+Tab:ehp2.
:dd.Highlight the next link, or the previous one.
:dt.:hp2.Enter:ehp2.
:dd.Follows the highlighted link, or opens the highlighted entry of a list.
:dt.:hp2.Arrow keys:ehp2.
:dd.Scroll a panel, or move through a list.
:dt.:hp2.PgUp, PgDn:ehp2.
:dd.Go up or down by a page. With Ctrl, they go left or right.
:dt.:hp2.Home, End:ehp2.
:dd.Go to the top, or to the bottom.
:dt.:hp2.A letter:ehp2.
:dd.In a list, goes to the next entry that starts with it.
:dt.:hp2.Esc:ehp2.
:dd.Goes back one step. Where there is none, closes the help window.
:dt.:hp2.Alt+F4:ehp2.
:dd.Closes the help window.
:dt.:hp2.Alt+F6:ehp2.
:dd.Switches to the game.
:edl.
:p.These keys select choices on the menus of the help window:
.* The build makes this file from resources/menus/help.ron.
.im help.keys

:h2 res=5102 id=viewer_topic_window.The window inside the help window
:p.The panel or list that you are reading has a window of its own. Its page button, or Alt and the
minus key, opens a menu for it.
:dl break=all tsize=4.
:dt.:hp2.Maximize (Ctrl+F10):ehp2.
:dd.Gives the text the room that the border had.
:dt.:hp2.Minimize (Ctrl+F9):ehp2.
:dd.Shrinks it to its page button.
:dt.:hp2.Restore (Ctrl+F5):ehp2.
:dd.Undoes either.
:dt.:hp2.Close (Ctrl+F4):ehp2.
:dd.Goes back one step, as Esc does.
:edl.

:h2 res=5110 id=viewer_services.Help for Services
:p.The choices on the :hp2.Services:ehp2. menu search the help, copy or print it, and open other
help files.

:h3 res=5111 id=viewer_search.Help for Search
:i2 refid=viewer.Searching
:p.Select :hp2.Search:ehp2. to find a word or a phrase. Type it in the :hp2.Search for:ehp2. field
and press Enter. Search looks in all sections, unless you select another place.
:dl break=all tsize=4.
:dt.:hp2.This section:ehp2.
:dd.Highlights each place in the panel that you are reading.
:dt.:hp2.All sections:ehp2.
:dd.Lists the panels whose text has it. Open one to see the places highlighted.
:dt.:hp2.Index:ehp2.
:dd.Lists the index entries that have it. An empty field lists them all.
:edl.
:p.Capital and small letters are treated alike, and only whole words are found. An asterisk (*)
stands for any part of a word: :hp2.corner*:ehp2. finds both corner and corners.

:h3 res=5112 id=viewer_print.Help for Print
:i2 refid=viewer.Printing
:p.Select :hp2.Print:ehp2. to write help to a text file that is ready for any printer. Select
:hp2.This section:ehp2., :hp2.All sections:ehp2., :hp2.Index:ehp2. or :hp2.Contents:ehp2., then the
:hp2.Print:ehp2. push button, and give the file a name.
:p.You are asked before an existing file is replaced.

:h3 res=5113 id=viewer_open.Help for Open
:i2 refid=viewer.Opening a help file
:p.Select :hp2.Open:ehp2. to read another help file in this window.
Select a directory and a file, or type a name. You can also
drop the file on the help window, or start the program with :hp2.--help-file:ehp2. and its name.
:p.The file can be up to 16 MiB long, and in any of these forms:
:ul compact.
:li.A compiled OS/2 help file or book (.HLP or .INF)
:li.Its source text (.IPF)
:li.The text that a help viewer has exported from it
:eul.
:p.While the file is open, F1 shows its panel for the subject if it has one, and the built-in panel
if it has not. A help file cannot start a program, and can include only files in its own directory.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=viewer_remember.Help for Remember this file:elink.
:li.:link reftype=hd refid=viewer_built_in.Help for Built-in help:elink.
:esl.

:h3 res=5119 id=original_help.Help for Original help file
:i1.Original help of 1994
:i1.OTHELLO.HLP
:p.The help that came with Othello in 1994 belongs to its author, and is not part of this program.
The file is called OTHELLO.HLP, and lies beside OTHELLO.EXE. If you do not have it, download its
source text, othello1.ipf in English or othello2.ipf in German, from the program's published source
code&colon.
:p.github.com/OS2World/GAME-BOARD-Othello
:p.To read it, select :hp2.Original help file:ehp2. on the :hp2.Help:ehp2. menu of the game window,
or in the :link reftype=hd refid=face_1994.1994 face:elink. on its system menu. The first time, you
are asked for the file, which can be in any form that :link reftype=hd refid=viewer_open.Open:elink.
reads. From then on, that choice opens it at once. To change to another file, select
:hp2.Choose original help file:ehp2. on the :hp2.Services:ehp2. menu of this window.
:p.In the 1994 face, F1 shows that file too, until you select
:link reftype=hd refid=viewer_built_in.Built-in help:elink. there.

:h3 res=5114 id=viewer_remember.Help for Remember this file
:p.Select :hp2.Remember this file:ehp2. to have the help file that you have opened used again each
time Othello starts. A check mark shows that it will be. Select the choice again to remove the mark.

:h3 res=5115 id=viewer_built_in.Help for Built-in help
:p.Select :hp2.Built-in help:ehp2. to put away the help file that you have opened and return to the
help that comes with this program. The file is no longer remembered, unless it is the
:link reftype=hd refid=original_help.original help file:elink..

:h3 res=5116 id=viewer_copy.Help for Copy
:i2 refid=viewer.Copying
:p.Select :hp2.Copy:ehp2. to place the whole text of the panel or list that you are reading on the
clipboard.

:h3 res=5117 id=viewer_copy_to_file.Help for Copy to file
:p.Select :hp2.Copy to file:ehp2. to save the text of the panel or list that you are reading. Select
a directory and type a name for the file. You are asked before an existing file is replaced.

:h3 res=5118 id=viewer_exit.Help for Exit
:p.Select :hp2.Exit:ehp2. to close the help window. The game goes on.

:h2 res=5120 id=viewer_options.Help for Options in the help window
:p.The choices on the :hp2.Options:ehp2. menu of the help window show the contents, the index and
the panels that you have viewed, and open and close the branches of the contents.

:h3 res=5121 id=viewer_expand.Help for Expand
:p.In the contents, a plus sign marks an entry that has more entries beneath it.
:dl break=all tsize=4.
:dt.:hp2.Expand one level:ehp2.
:dd.Shows the entries directly beneath the highlighted one. A click on the plus sign does the same.
:dt.:hp2.Expand branch:ehp2.
:dd.Shows every entry beneath the highlighted one.
:dt.:hp2.Expand all:ehp2.
:dd.Shows every entry of the contents.
:edl.

:h3 res=5122 id=viewer_collapse.Help for Collapse
:p.In the contents, a minus sign marks an entry whose branch is showing.
:dl break=all tsize=4.
:dt.:hp2.Collapse branch:ehp2.
:dd.Hides the entries beneath the highlighted one. A click on the minus sign does the same.
:dt.:hp2.Collapse all:ehp2.
:dd.Leaves only the main entries showing.
:edl.

:h3 res=5123 id=viewer_contents.Help for Contents
:i2 refid=viewer.Contents
:p.Select :hp2.Contents:ehp2. on the :hp2.Options:ehp2. menu of the help window to list the panels
by subject. Double-click an entry to read it, or highlight it and press Enter. Branches of the list
can be :link reftype=hd refid=viewer_expand.expanded:elink. and
:link reftype=hd refid=viewer_collapse.collapsed:elink..

:h3 res=5124 id=viewer_index.Help for Index
:i2 refid=viewer.Index
:p.Select :hp2.Index:ehp2. to list the subjects in alphabetical order. Type a letter to go to the
main entries that start with it. Double-click an entry to read it, or highlight it and press Enter.

:h3 res=5125 id=viewer_viewed_pages.Help for Viewed pages
:i2 refid=viewer.Viewed pages
:p.Select :hp2.Viewed pages:ehp2. to list the last 50 panels that you have read, the latest first.
Double-click one to read it again, or highlight it and press Enter.

:h3 res=5126 id=viewer_previous.Help for Previous
:p.Select :hp2.Previous:ehp2., or press Esc, to return to the panel or list that you saw before this
one. On the first panel, Esc closes the help window.

:h2 res=5130 id=viewer_help.Help for Help in the help window
:p.The :hp2.Help:ehp2. menu of the help window has these choices:
:dl break=all tsize=4.
:dt.:hp2.Help index:ehp2.
:dd.Shows the index.
:dt.:hp2.General help:ehp2.
:dd.Shows :link reftype=hd refid=about.About Othello:elink..
:dt.:hp2.Using help:ehp2.
:dd.Shows :link reftype=hd refid=viewer.Using help:elink..
:dt.:hp2.Keys help:ehp2.
:dd.Shows :link reftype=hd refid=viewer_keys.Keys in the help window:elink..
:edl.
