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
:p.Eine zu Ende gespielte Partie wird nie gekürzt.
Wenn Sie vom Ende Ihrer eigenen Partie zurückgehen und
weiterspielen, bleibt der alte Schluss als :link reftype=hd refid=variations.Variante:elink. erhalten,
und in der Bilanz zählt das erste Ergebnis. Stammt die Partie aus einer Datei oder haben zwei
Menschen sie hier zu Ende gespielt, geht Widerrufen nur einen Zug zurück, und ein anderer Zug
beginnt eine Variante.
:p.In einer Netzpartie muss Ihr Gegner zustimmen.

:h2 res=4102 id=redo.Hilfe für Wiederholen
:i2 refid=edit.Wiederholen
:p.Mit :hp2.Wiederholen:ehp2. stellen Sie wieder her, was Sie widerrufen haben. Sobald Sie einen
anderen Zug machen, geht das nicht mehr.

:h2 res=4103 id=copy.Hilfe für Kopieren
:i2 refid=edit.Kopieren
:p.Mit :hp2.Kopieren:ehp2. legen Sie die Notation der Partie in die Zwischenablage, zum Beispiel
f5d6c3. Sie enthält nur eine Zugfolge: die angezeigte Variante oder sonst die Hauptvariante. Die
Meldung unter dem Brett sagt, was weggelassen wurde.

:h2 res=4110 id=copy_as.Hilfe für Kopieren als
:i2 refid=edit.Kopieren als
:i1.Diagramme
:p.Mit :hp2.Kopieren als:ehp2. erhalten Sie Text für eine Nachricht oder ein anderes Programm.
:dl break=all tsize=4.
:dt.:hp2.Stellung:ehp2.
:dd.Die Stellung auf dem Brett in einer Zeile: die 64 Felder und die Seite am Zug.
:dt.:hp2.Brettdiagramm:ehp2.
:dd.Die Stellung auf dem Brett in acht Zeilen, mit X für die Seite, die begonnen hat.
:dt.:hp2.Zugdiagramm:ehp2.
:dd.Die Züge bis zu dieser Stellung, jeder als Nummer auf seinem Feld.
:dt.:hp2.SGF:ehp2., :hp2.PGN:ehp2.
:dd.Die ganze Partie mit Varianten, Kommentaren und Partiedaten.
:edl.
:p.:link reftype=hd refid=paste.Einfügen:elink. liest alle diese Formen. Mit
:link reftype=hd refid=save_as.Sichern unter:elink. erhalten Sie beide Diagramme auch als Bild.

:h2 res=4104 id=paste.Hilfe für Einfügen
:i2 refid=edit.Einfügen
:p.Mit :hp2.Einfügen:ehp2. übernehmen Sie eine Partie, eine Stellung oder einen
:link reftype=hd refid=mail.Brief:elink. aus der Zwischenablage. Geeignet ist jeder Text, den auch
:link reftype=hd refid=open.Öffnen:elink. liest. Ihre bisherige Partie bleibt im Archiv.
:p.In einer Partie, die Sie :link reftype=hd refid=enter_game.eingeben:elink. oder geöffnet haben,
werden Züge, die zur Stellung auf dem Brett passen, von dort aus weitergespielt. In der ersten
Stellung einer Partie werden Sie gefragt, ob die Züge eine Variante sein sollen.

:h2 res=4113 id=replace_move.Hilfe für Zug ersetzen
:i2 refid=edit.Zug ersetzen
:i1.Schreibfehler berichtigen
:p.Gehen Sie zur Stellung nach dem falsch notierten Zug, und wählen Sie :hp2.Zug ersetzen:ehp2.. Die
Liste nennt die anderen Züge, die dort möglich waren, und wie viele der späteren Züge jeweils bleiben.
Das kleine Brett zeigt, wo die Partie dann stünde.
:p.Wenn Sie nicht wissen, wo der Fehler steckt, geben Sie die Mitschrift ein, bis ein Zug abgelehnt
wird, und wählen Sie unter dem Brett :hp2.Fehler suchen:ehp2.. Die Liste nennt dann jede Änderung
eines einzelnen Zugs, mit der die ganze Mitschrift gültig wird. Naheliegende Fehler stehen oben,
etwa ein Nachbarfeld.
:p.Wählen Sie eine Zeile und :hp2.OK:ehp2.. Kommentare bleiben bei ihren Zügen, und Widerrufen holt
die alte Zugfolge zurück. Sie bleibt außerdem als :link reftype=hd refid=variations.Variante:elink.
erhalten, wenn spätere Züge nicht mehr passen oder wenn sie aus einer Datei stammt.
:p.In Partien gegen den Computer sowie in Netz- und Fernpartien ist der Menüpunkt grau.

:h2 res=4111 id=comment.Hilfe für Kommentar
:i2 refid=edit.Kommentar
:i1.Kommentare
:p.Mit :hp2.Kommentar:ehp2. notieren Sie etwas zu dem Zug, der zur Stellung auf dem Brett geführt
hat, in der Hauptvariante oder in einer anderen. Vor dem ersten Zug gilt der Kommentar der ganzen
Partie. Er erscheint auf der :link reftype=hd refid=move_list.Seite Züge:elink..
:p.Die Zeilen brechen von selbst um, und die Eingabetaste beginnt eine neue. Mit :hp2.OK:ehp2. oder
Strg+Eingabe übernehmen Sie den Kommentar. Um ihn zu entfernen, wählen Sie vorher :hp2.Leeren:ehp2..
Verlassen Sie den Dialog anders, werden Sie gefragt, ob Ihre Eingaben bleiben sollen.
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
:p.Schreiben Sie das Datum mit vierstelligem Jahr: 28.01.1994, 01.1994 oder 1994. Ein Datum, das in der
Datei der Partie nicht eindeutig war, bleibt so stehen, bis Sie es berichtigen.
:p.Unter :hp2.Weitere Angaben:ehp2. steht, was die Datei sonst noch nannte, etwa Ort, Runde,
Wertungszahlen sowie Wert und Zeit jedes Zugs. Diese Angaben bleiben bei der Partie und werden mit
ihr gesichert.
:p.Für eine Partie, die vorzeitig aufhört, können Sie ein :hp2.Ergebnis:ehp2. eintragen: einen
Endstand oder nur den Sieger. Ein Gleichstand gilt als Remis. Damit ist die Partie beendet; mit
:hp2.Offen:ehp2. geht sie wieder weiter. Ein hier eingetragenes Ergebnis zählt nicht für
Ihre Bilanz gegen den Computer.
:p.Nicht ändern lässt sich das Ergebnis, wenn das Brett oder die Uhr entschieden hat, und in Netz-
und Fernpartien.
