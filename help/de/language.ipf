:h3 res=4690 id=language_page.Die Sprache wählen
:i1.Sprache
:i1.Englisch
:i1.Language
:p.Wählen Sie die Sprache der Menüs, der Dialoge, der Meldungen, der Lektionen und dieser Hilfe.
Sobald Sie :hp2.OK:ehp2. wählen, stellen sich alle Fenster um.
:p.Der erste Eintrag folgt der Sprache Ihres Systems. Wenn Othello diese nicht kennt, spricht es
Englisch. Soll die Wahl nur bis zum Programmende gelten, starten Sie Othello mit
:hp2.--language de:ehp2. oder :hp2.--language en:ehp2..
:p.Dateien, Briefe und das Spiel im Netz sind in jeder Sprache gleich. Sie können also gegen jemanden
spielen, der eine andere gewählt hat.
:p.Diese Seite gehört zu den :link reftype=hd refid=settings.Einstellungen:elink..
