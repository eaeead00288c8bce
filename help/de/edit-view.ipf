:h1 res=4100 id=edit_menu.Hilfe für Editieren
:i1 id=edit.Editieren (Menü)
:p.Über das Menü :hp2.Editieren:ehp2. nehmen Sie Züge zurück, tauschen Partien über die
Zwischenablage mit anderen Programmen aus und ändern die Angaben zu einer Partie.

:h2 res=4101 id=undo.Hilfe für Widerrufen
:i2 refid=edit.Widerrufen
:i1.Zug zurücknehmen
:i1.Rückgängig machen
:p.Mit :hp2.Widerrufen:ehp2. nehmen Sie den letzten Zug eines Menschen zurück, samt den Antworten
des Computers. Das geht auch, wenn jemand gepasst hat, während der Computer rechnet und nach dem
Ende der Partie.
:p.Haben Sie gerade Partien dupliziert, gelöscht oder verschoben oder
:link reftype=hd refid=import.mehrere aufgenommen:elink., wird stattdessen das
rückgängig gemacht. Beim :link reftype=hd refid=walking.Nachspielen einer Partie:elink. geht es
einen Zug zurück.
:p.In einer Netzpartie muss Ihr Gegner zustimmen.

:h2 res=4102 id=redo.Hilfe für Wiederholen
:i2 refid=edit.Wiederholen
:p.Mit :hp2.Wiederholen:ehp2. stellen Sie wieder her, was Sie widerrufen haben. Sobald Sie einen
anderen Zug machen, geht das nicht mehr.

:h2 res=4103 id=copy.Hilfe für Kopieren und Stellung kopieren
:i2 refid=edit.Kopieren
:p.Mit :hp2.Kopieren:ehp2. legen Sie die Notation der Partie in die Zwischenablage, zum Beispiel
f5d6c3. Sie enthält nur die Hauptvariante; die Meldung unter dem Brett sagt, was weggelassen wurde.
:p.:hp2.Stellung kopieren:ehp2. liefert stattdessen die Stellung auf dem Brett: die 64 Felder und
die Seite am Zug.

:h2 res=4110 id=copy_as.Hilfe für Kopieren als
:i2 refid=edit.Kopieren als
:i1.Diagramme
:p.Mit :hp2.Kopieren als:ehp2. erhalten Sie Text für eine Nachricht oder ein anderes Programm.
:dl break=all tsize=4.
:dt.:hp2.Brettdiagramm:ehp2.
:dd.Die Stellung auf dem Brett in acht Zeilen, mit X für die Seite, die begonnen hat.
:dt.:hp2.Zugdiagramm:ehp2.
:dd.Die Züge bis zu dieser Stellung, jeder als Nummer auf seinem Feld.
:dt.:hp2.SGF:ehp2., :hp2.PGN:ehp2.
:dd.Die ganze Partie mit Varianten, Kommentaren und Partiedaten.
:edl.
:p.:link reftype=hd refid=paste.Einfügen:elink. liest alle vier Formen. Mit
:link reftype=hd refid=save_as.Sichern unter:elink. erhalten Sie beide Diagramme auch als Bild.

:h2 res=4104 id=paste.Hilfe für Einfügen
:i2 refid=edit.Einfügen
:p.Mit :hp2.Einfügen:ehp2. übernehmen Sie eine Partie, eine Stellung oder einen
:link reftype=hd refid=mail.Brief:elink. aus der Zwischenablage. Geeignet ist jeder Text, den auch
:link reftype=hd refid=open.Öffnen:elink. liest. Ihre bisherige Partie bleibt im Archiv.

:h2 res=4111 id=comment.Hilfe für Kommentar
:i2 refid=edit.Kommentar
:i1.Kommentare
:p.Mit :hp2.Kommentar:ehp2. notieren Sie etwas zu dem Zug, der zur Stellung auf dem Brett geführt
hat, in der Hauptvariante oder in einer anderen. Vor dem ersten Zug gilt der Kommentar der ganzen
Partie. Er erscheint auf der :link reftype=hd refid=move_list.Seite Züge:elink..
:p.Die Zeilen brechen von selbst um, und die Eingabetaste beginnt eine neue. Mit :hp2.OK:ehp2. oder
Strg+Eingabe übernehmen Sie den Kommentar. Um ihn zu entfernen, wählen Sie vorher :hp2.Leeren:ehp2..
:p.Text markieren Sie durch Ziehen mit der Maus oder mit Umschalt und den Pfeiltasten. Strg+Einfg
kopiert ihn, Umschalt+Entf schneidet ihn aus, und Umschalt+Einfg fügt ihn ein; ebenso Strg+C, Strg+X
und Strg+V. Strg+Z widerruft eine Änderung.
:p.Kommentare bleiben im Archiv und werden in SGF- und PGN-Dateien geschrieben. Ihr Gegner in einer
Netz- oder Fernpartie sieht sie nie.

:h2 res=4112 id=game_details.Hilfe für Partiedaten
:i2 refid=edit.Partiedaten
:i1.Namen berichtigen
:i1.Ergebnis eintragen
:p.Unter :hp2.Partiedaten:ehp2. sehen und berichtigen Sie die Namen, das Turnier, das Datum und das
Ergebnis der Partie auf dem Brett. In einer Netzpartie lassen sich die Namen erst nach dem Ende
ändern.
:p.Schreiben Sie das Datum mit vierstelligem Jahr: 28.01.1994, 01.1994 oder 1994.
:p.Für eine Partie, die vorzeitig aufhört, können Sie ein :hp2.Ergebnis:ehp2. eintragen: einen
Endstand oder nur den Sieger. Gleichstand bedeutet Remis. Damit ist die Partie beendet; mit
:hp2.Nicht beendet:ehp2. geht sie wieder weiter. Ein hier eingetragenes Ergebnis zählt nicht für
Ihre Bilanz gegen den Computer.
:p.Nicht ändern lässt sich das Ergebnis, wenn das Brett oder die Uhr entschieden hat, und in Netz-
und Fernpartien.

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

:h2 res=4205 id=monochrome.Hilfe für Monochrom
:i2 refid=view.Monochrom
:p.Mit :hp2.Monochrom:ehp2. wird alles in nur zwei Farben gezeichnet. Aus Blau wird Schwarz, aus Rot
wird Weiß.
.* only modern
:p.Die beiden Farben sind Schwarz und Weiß oder die des zweifarbigen
:link reftype=hd refid=scheme.Farbschemas:elink., das Sie zuletzt gewählt haben. Strg+Umschalt+M
bewirkt dasselbe wie dieser Menüpunkt.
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

:h2 res=4208 id=classic_face.Hilfe für Fassung von 1994
:i2 refid=view.Fassung von 1994
:p.Mit :hp2.Fassung von 1994:ehp2. erhalten Sie das Programm, wie es 1994 war: mit seinen drei
Menüs, seinem Brett und seinem Gegner. Sie spielen dort immer mit Blau, gleich wer beginnt.
.* only modern
Die Partien werden weiterhin im Archiv gespeichert.
.* end only
:p.Eine Partie gegen den Computer geht mit dem Gegner von 1994 weiter. Hätte das Programm von 1994
die Partie nicht spielen können, beginnt eine neue.
:p.Zurück kommen Sie mit :hp2.Fassung von 1994:ehp2. im
:link reftype=hd refid=system_menu.Systemmenü:elink.. Dort stehen so lange auch
:hp2.Monochrom:ehp2., :hp2.Vergrößerung:ehp2., :hp2.Systemrahmen:ehp2. und :hp2.Vollbild:ehp2..
