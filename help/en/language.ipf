:h3 res=4690 id=language_page.Choosing the language
:i1.Language
:i1.German
:p.Select the language of the menus, the dialogs, the messages, the lessons and this help. When you
select :hp2.OK:ehp2., every window changes at once.
:p.The first choice follows the language of your system. If Othello does not speak that, it speaks
English. To choose for one run only, start Othello with :hp2.--language en:ehp2. or
:hp2.--language de:ehp2..
:p.Files, letters and network play are the same in every language, so you can play someone who has
chosen another.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..
