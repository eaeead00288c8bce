:h1 res=4360 id=database.Hilfe für Datenbank
:i1 id=database.Datenbank
:i2 refid=library.Datenbank
:p.Die Datenbank enthält, getrennt von Ihrem Archiv, die Partien anderer Spieler. So sehen Sie in
jeder Stellung, :link reftype=hd refid=games_page.was dort gespielt wurde:elink.. Sie ist leer, bis
Sie :link reftype=hd refid=getting_games.Partien besorgen:elink. und hinzufügen.
:p.Wählen Sie :hp2.Datenbank:ehp2., um ihre Quellen zu sehen: die Dateien und Verzeichnisse, die Sie
hinzugefügt haben.
:dl compact break=all tsize=4.
:dt.:hp2.Datei hinzufügen:ehp2.
:dd.Übernimmt die Partien aus einer Datei in jedem Format, das
:link reftype=hd refid=open.Öffnen:elink. liest, oder aus dem ganzen Inhalt einer ZIP-Datei.
:dt.:hp2.Verzeichnis hinzufügen:ehp2.
:dd.Übernimmt die Partien aus allen Dateien eines Verzeichnisses und seiner Unterverzeichnisse.
:dt.:hp2.Entfernen:ehp2.
:dd.Nimmt die Partien der markierten Quellen aus der Datenbank. Eine Partie bleibt, wenn auch eine
andere Quelle sie enthält.
:edl.
:p.Die Partien werden kopiert; die Dateien brauchen Sie danach nicht mehr. Ist eine Datei ergänzt
oder berichtigt worden, fügen Sie sie oder ihr Verzeichnis noch einmal hinzu. Die neu gelesenen
Partien ersetzen dann die bisherigen aus dieser Quelle.
:p.Eine Partie, die in mehreren Dateien steht, zählt einmal. Es ist dieselbe Partie, wenn die Züge
gleich sind und Spieler, Turnier und Datum übereinstimmen, soweit beide Dateien sie nennen.
:p.Wenn Sie :hp2.Abbruch:ehp2. wählen, der Datenträger voll ist oder das Programm währenddessen
beendet wird, bleibt die Datenbank, wie sie war.

:h2 res=4361 id=getting_games.Woher Sie Partien bekommen
:i2 refid=database.Woher Sie Partien bekommen
:i1.WTHOR
:i1.Turnierpartien
:p.Der französische Othello-Verband führt eine Sammlung von Turnierpartien, die bis 1977
zurückreicht. Sie heißt WTHOR und umfasst weit über 100.000 Partien. Sie erhalten sie kostenlos
unter dieser Adresse:
:p.www.ffothello.org/informatique/la-base-wthor
:ol compact.
:li.Laden Sie die gewünschten Jahrgänge herunter. Jeder ist eine Datei wie WTH_1994.wtb, oft in eine
ZIP-Datei gepackt.
:li.Laden Sie auch die Listen der Spieler und Turniere herunter, WTHOR.JOU und WTHOR.TRN. Ohne sie
fehlen den Partien die Namen, und Othello weist darauf hin.
:li.Legen Sie alle diese Dateien in ein Verzeichnis.
:li.Wählen Sie im Menü :hp2.Spiel:ehp2. unter :hp2.Archiv:ehp2. die :hp2.Datenbank:ehp2. und dann
:hp2.Verzeichnis hinzufügen:ehp2..
:eol.
:p.Partien, die Sie von einem Spielserver gesichert haben, fügen Sie genauso hinzu.

:h2 res=4362 id=games_page.Hilfe für Partien ab hier
:i2 refid=database.Partien ab hier
:i2 refid=library.Partien ab hier
:i1.Partien (Seite im Notizbuch)
:p.Mit :hp2.Partien ab hier:ehp2. öffnen Sie das Notizbuch auf der Seite :hp2.Partien:ehp2.. Sie
folgt dem Brett und zeigt die Partien der :link reftype=hd refid=database.Datenbank:elink., in denen
diese Stellung vorkommt, auch gedreht, gespiegelt oder durch Zugumstellung.
:p.Die obere Liste nennt jeden Zug, der hier gespielt wurde, den häufigsten zuerst, mit der Zahl
seiner Partien. Der Balken zeigt, wie sie ausgingen: von links die Siege der Seite, die begonnen
hat, die Remis und die Siege der anderen Seite. Rechts steht das mittlere Ergebnis: mit wie vielen
Steinen die Seite, die den Zug gespielt hat, am Ende vorn oder hinten lag. Zahlen und Balken stehen auch auf den Feldern; k
bedeutet dort Tausend. Mit der Eingabetaste oder einem Doppelklick probieren Sie den Zug als
:link reftype=hd refid=variations.Variante:elink. aus.
:p.Die untere Liste nennt die Partien, die neueste zuerst. Mit der Eingabetaste, einem Doppelklick
oder :hp2.Öffnen:ehp2. holen Sie eine :link reftype=hd refid=database_game.Partie auf das
Brett:elink..
:p.Unter den Listen stehen die Einzelheiten zum markierten Zug oder zur markierten Partie. Tab
wechselt zwischen den Listen, und mit den Pfeiltasten Links und Rechts gehen Sie durch die Partie
auf dem Brett. :link reftype=hd refid=find_games.Suchen:elink. grenzt die Auswahl ein oder wechselt
zu Ihren eigenen Partien.
:p.Wenn Sie gegen den Computer am Zug sind und sich hier die Fortsetzungen ansehen, zählt das in der
:link reftype=hd refid=record.Bilanz:elink. als Hinweis. Während einer Netzpartie bleibt die Seite
leer.

:h2 res=4363 id=find_games.Hilfe für Partien suchen
:i2 refid=database.Partien suchen
:i1.Partien eines Spielers
:p.Mit :hp2.Suchen:ehp2. auf der Seite Partien bestimmen Sie, welche Partien dort gezählt und
aufgelistet werden.
:dl compact break=all tsize=4.
:dt.:hp2.Suchen in:ehp2.
:dd.In der Datenbank oder in den Partien Ihres eigenen Archivs.
:dt.:hp2.Spieler:ehp2., :hp2.Turnier:ehp2.
:dd.Geben Sie beliebige Teile des Namens in beliebiger Reihenfolge ein. Groß- und Kleinschreibung
und Akzente spielen keine Rolle.
:dt.:hp2.Namen:ehp2.
:dd.Die Spieler, deren Namen passen, mit der Zahl ihrer Partien. Wählen Sie einen aus, um nur ihn zu
sehen. Sonst werden die Partien aller zusammengezählt.
:dt.:hp2.Farbe:ehp2.
:dd.Die Farbe, mit der dieser Spieler gespielt hat.
:dt.:hp2.Jahre von:ehp2., :hp2.bis:ehp2.
:dd.Das erste und das letzte Jahr. Bleibt ein Feld leer, gilt dort keine Grenze.
:dt.:hp2.Alle Partien:ehp2.
:dd.Zählt wieder jede Partie.
:edl.
:p.Alle Partien eines Spielers sehen Sie in der :link reftype=hd refid=walking.ersten
Stellung:elink..

:h2 res=4364 id=database_game.Eine Partie der Datenbank untersuchen
:i2 refid=database.Partie untersuchen
:p.Eine Partie, die Sie auf der Seite Partien öffnen, kommt passend gedreht auf das Brett, in der
Stellung, die Sie gerade betrachtet haben. Sie können sie nachspielen, Züge ausprobieren, sie
analysieren und in einer Datei sichern.
:p.Das bloße Ansehen kopiert sie nicht in Ihr Archiv. Haben Sie Varianten ausprobiert, kommt sie beim
Verlassen hinein. :hp2.Zurück:ehp2. führt zu Ihrer eigenen Partie, an die Stelle, an der Sie waren.
:p.:hp2.Behalten:ehp2. oder :hp2.Duplizieren:ehp2. nimmt die Partie mit allem Ausprobierten in Ihr
Archiv auf. Das geschieht auch, wenn Sie einen Kommentar schreiben, die Partiedaten ändern oder in
ihr weiterspielen, damit Ihre Arbeit nicht verloren geht.
:p.Eine Partie Ihres eigenen Archivs wird geöffnet, wie sie gespielt wurde, und das
:link reftype=hd refid=turn_board.Brett wird passend gedreht:elink..
