:h1 res=4200 id=view_menu.Hilfe für Anzeige
:i1 id=view.Anzeige (Menü)
:p.Im Menü :hp2.Anzeige:ehp2. bestimmen Sie, was das Fenster zeigt und wie es aussieht.

:h2 res=4201 id=panels.Hilfe für Spielertafeln
:i2 refid=view.Spielertafeln
:i1.Turnierwertung
:p.Mit :hp2.Spielertafeln:ehp2. blenden Sie die Tafeln zu beiden Seiten des Bretts aus oder ein.
Eine Tafel zeigt von oben nach unten:
:ul compact.
:li.Die Farbe, in einer Titelleiste, die hervorgehoben ist, solange diese Seite am Zug ist
:li.Den Namen des Spielers
:li.Die Zahl seiner Steine auf dem Brett
:li.Die Restzeit
:li.Einen Fortschrittsbalken, solange der Computer rechnet
:li.Den Vorrat an Steinen, die noch nicht gesetzt sind
:eul.
:p.Ist das Notizbuch geöffnet, schrumpfen die Tafeln zu zwei Streifen darüber.
:p.Bleiben am Ende einer Partie Felder leer, werden sie im Turnier dem Sieger gutgeschrieben. Diese
Wertung steht dann in Klammern hinter der Zahl der Steine.

:h2 res=4202 id=coordinates.Hilfe für Koordinaten
:i2 refid=view.Koordinaten
:p.Mit :hp2.Koordinaten:ehp2. blenden Sie die Buchstaben der Spalten und die Nummern der Reihen ein.

:h2 res=4203 id=legal_moves.Hilfe für Mögliche Züge
:i2 refid=view.Mögliche Züge
:p.Mit :hp2.Mögliche Züge:ehp2. erhält jedes Feld, auf das Sie setzen dürfen, einen Punkt.

:h2 res=4204 id=turn_board.Hilfe für Brett drehen und Ausrichtung
:i2 refid=view.Brett drehen
:i2 refid=view.Ausrichtung
:p.Mit :hp2.Brett drehen:ehp2. sehen Sie das Brett von der Gegenseite, mit h8 links oben.
:p.Unter :hp2.Ausrichtung:ehp2. finden Sie Vierteldrehungen und Spiegelungen, mit denen Sie das
Brett einem Diagramm oder einem echten Brett angleichen. Jede geht von dem Brett aus, das Sie gerade
sehen; :hp2.Normal:ehp2. bringt a1 wieder nach links oben.
:p.Die Felder behalten ihre Namen, und an der Partie ändert sich nichts.

:h2 res=4951 id=read_out.Hilfe für Vorlesen
:i2 refid=view.Vorlesen
:p.Unter :hp2.Vorlesen:ehp2. rufen Sie eine Auskunft zur Partie ab. Sie erscheint
unter dem Brett, und ein :link reftype=hd refid=screen_reader.Screenreader:elink. sagt sie an.
:dl compact tsize=6.
:dt.:hp2.F2:ehp2.
:dd.Der Stand.
:dt.:hp2.F3:ehp2.
:dd.Die Zeit, die jeder Seite bleibt.
:dt.:hp2.F4:ehp2.
:dd.Der letzte Zug und die Steine, die er umgedreht hat.
:dt.:hp2.F5:ehp2.
:dd.Die möglichen Züge.
:dt.:hp2.F7:ehp2.
:dd.Die Reihe des Felds, auf dem Sie stehen.
:dt.:hp2.F8:ehp2.
:dd.Seine Spalte.
:dt.:hp2.F9:ehp2.
:dd.Seine Diagonalen.
:edl.
:p.Von einer Reihe, Spalte oder Diagonale werden die Steine und die möglichen Züge genannt. Die
übrigen Felder sind leer.
:p.Die Tasten gelten auch in der Fassung von 1994. Dort zeigen sie nichts an, und nur ein
Screenreader antwortet.

:h2 res=4205 id=monochrome.Hilfe für Monochrom
:i2 refid=view.Monochrom
:p.Mit :hp2.Monochrom:ehp2. wird alles in nur zwei Farben gezeichnet. Aus Blau wird Schwarz, aus Rot
wird Weiß.
.* only modern
:p.Die beiden Farben sind Schwarz und Weiß oder die des zweifarbigen
:link reftype=hd refid=scheme.Farbschemas:elink., das Sie zuletzt gewählt haben.
.* end only

:h2 res=4206 id=scale.Hilfe für Vergrößerung
:i2 refid=view.Vergrößerung
:p.Unter :hp2.Vergrößerung:ehp2. legen Sie fest, wie viele Punkte Ihres Bildschirms einen Bildpunkt
von Othello ergeben. :hp2.Automatisch:ehp2. nimmt die stärkste Vergrößerung, bei der ein Fenster von
640 mal 480 Punkten noch Platz hat. Was für den Bildschirm zu groß ist, erscheint grau; war es schon
gewählt, gilt die stärkste Vergrößerung, die passt.

:h2 res=4207 id=native_frame.Hilfe für Systemrahmen
:i2 refid=view.Systemrahmen
:p.Wählen Sie :hp2.Systemrahmen:ehp2., wenn sich das Fenster auf Ihrem System nicht über den Rahmen
und die Titelleiste von OS/2 verschieben oder in der Größe ändern lässt. Das System zeichnet dann
seinen eigenen Rahmen, und die Schaltfläche für das Systemmenü rückt an das linke Ende der
Menüleiste.

:h2 res=4208 id=face_1994.Hilfe für Fassung von 1994
:i2 refid=view.Fassung von 1994
:p.Mit :hp2.Fassung von 1994:ehp2. erhalten Sie das Programm, wie es 1994 war: mit seinen drei
Menüs, seinem Brett und seinem Gegner. Sie spielen dort immer mit Blau, ganz gleich, wer beginnt.
.* only modern
Die Partien werden weiterhin im Archiv gespeichert.
.* end only
:p.Eine Partie gegen den Computer geht mit dem Gegner von 1994 weiter. Hätte das Programm von 1994
die Partie nicht spielen können, beginnt eine neue.
:p.Zurück kommen Sie mit :hp2.Fassung von 1994:ehp2. im
:link reftype=hd refid=system_menu.Systemmenü:elink.. Dort stehen so lange auch
:hp2.Monochrom:ehp2., :hp2.Vergrößerung:ehp2., :hp2.Systemrahmen:ehp2. und :hp2.Vollbild:ehp2..
