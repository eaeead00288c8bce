:h1 res=4200 id=view_menu.Hilfe für Anzeige
:i1 id=view.Anzeige (Menü)
:p.Im Menü :hp2.Anzeige:ehp2. bestimmen Sie, was das Fenster zeigt und wie es aussieht.

:h2 res=4402 id=move_list.Hilfe für Notizbuch
:i2 refid=view.Notizbuch
:i1.Zugliste
:p.Mit :hp2.Notizbuch:ehp2. öffnen und schließen Sie das Notizbuch neben dem Brett. Seine Seite
:hp2.Züge:ehp2. zeigt unter dem Namen der Eröffnung die Züge und
:link reftype=hd refid=variations.Varianten:elink.. Klicken Sie auf einen Zug, um die Stellung
danach zu sehen, oder benutzen Sie den Schieberegler oder das Mausrad. Ein Doppelklick oder die
Eingabetaste öffnet den :link reftype=hd refid=comment.Kommentar:elink. zu einem Zug.
:p.Die vier kleinen Schaltflächen unter dem Notizbuch führen zur ersten Stellung, einen Zug zurück, einen
Zug vor und zur letzten Stellung. In einem breiten Fenster bleiben die Züge neben den anderen Seiten
zu sehen.
:p.Mit F6 wechseln Sie auf die Seite. Dort führen Auf, Ab, Bild auf, Bild ab, Pos1 und Ende
durch die Zeilen, Links und Rechts durch die angezeigte Variante. Alt+Bild ab und Alt+Bild auf
blättern um, Tab führt zu den Registern und zurück, Esc zum Brett.

:h2 res=4203 id=legal_moves.Hilfe für Mögliche Züge
:i2 refid=view.Mögliche Züge
:p.Mit :hp2.Mögliche Züge:ehp2. erhält jedes Feld, auf das Sie setzen dürfen, einen Punkt.

:h2 res=4204 id=turn_board.Hilfe für Ausrichtung
:i1.Brett drehen
:i2 refid=view.Ausrichtung
:p.Mit :hp2.Halbe Drehung:ehp2. sehen Sie das Brett von der Gegenseite, mit h8 links oben.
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
:p.Die beiden Farben sind Schwarz und Weiß oder die des zweifarbigen
:link reftype=hd refid=scheme.Farbschemas:elink., das Sie zuletzt gewählt haben.

:h2 res=4208 id=face_1994.Hilfe für Fassung von 1994
:i2 refid=view.Fassung von 1994
:p.Mit :hp2.Fassung von 1994:ehp2. erhalten Sie das Programm, wie es 1994 war: mit seinen drei
Menüs, seinem Brett und seinem Gegner. Sie spielen dort immer mit Blau, ganz gleich, wer beginnt.
Jede Fassung behält ihre eigene Größe.
.* only modern
Die Partien werden weiterhin im Archiv gespeichert.
.* end only
:p.Eine Partie gegen den Computer geht mit dem Gegner von 1994 weiter. Hätte das Programm von 1994
die Partie nicht spielen können, beginnt eine neue.
:p.Zurück kommen Sie mit :hp2.Fassung von 1994:ehp2. im
:link reftype=hd refid=system_menu.Systemmenü:elink.. Dort stehen in dieser Fassung auch
:hp2.Monochrom:ehp2., :hp2.Vollbild:ehp2. und :hp2.Einstellungen:ehp2..
