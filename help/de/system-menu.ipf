:h1 res=5000 id=system_menu.Hilfe für das Systemmenü
:i1 id=system.Systemmenü
:p.Die Schaltfläche am linken Ende einer Titelleiste öffnet das Systemmenü, dessen Punkte das
Fenster als Ganzes betreffen. Auf der Tastatur drücken Sie dafür Umschalt+Esc. Alt+Leertaste und die
Tasten neben den Menüpunkten wirken auch, sofern Ihr System sie nicht selbst abfängt.
:sl compact.
:li.:link reftype=hd refid=restore.Wiederherstellen:elink.
:li.:link reftype=hd refid=move.Verschieben:elink.
:li.:link reftype=hd refid=size.Größe ändern:elink.
:li.:link reftype=hd refid=minimize.Symbolgröße:elink.
:li.:link reftype=hd refid=maximize.Maximalgröße:elink.
:li.:link reftype=hd refid=close.Schließen:elink.
:li.:link reftype=hd refid=window_list.Fensterliste:elink.
:esl.

:h2 res=5001 id=restore.Hilfe für Wiederherstellen
:i2 refid=system.Wiederherstellen
:p.Mit :hp2.Wiederherstellen:ehp2. erhält ein Fenster in Maximalgröße seine frühere Größe und Lage
zurück.

:h2 res=5002 id=move.Hilfe für Verschieben
:i2 refid=system.Verschieben
:p.Mit :hp2.Verschieben:ehp2. bewegen Sie das Fenster über die Pfeiltasten. Ein gerasterter Rahmen
zeigt die neue Lage; mit Strg geht es Punkt für Punkt. Die Eingabetaste setzt das Fenster dort ab,
Esc lässt es am alten Platz.
:p.Mit der Maus ziehen Sie an der Titelleiste. Unter Wayland geht es nur so, und
:hp2.Verschieben:ehp2. ist dort außer im Vollbild grau.

:h2 res=5003 id=size.Hilfe für Größe ändern
:i2 refid=system.Größe ändern
:p.Mit :hp2.Größe ändern:ehp2. machen Sie das Fenster über die Pfeiltasten größer oder kleiner. Die
Titelleiste zeigt die Größe an. Die Eingabetaste übernimmt sie, Esc behält die alte.
:p.Mit der Maus ziehen Sie an einer Kante oder Ecke des Rahmens.

:h2 res=5004 id=minimize.Hilfe für Symbolgröße
:i2 refid=system.Symbolgröße
:p.Mit :hp2.Symbolgröße:ehp2. räumen Sie das Fenster beiseite, ohne es zu schließen. Dasselbe
bewirkt die Schaltfläche mit dem kleinen Quadrat rechts in der Titelleiste. Im
:link reftype=hd refid=full_screen.Vollbild:elink. wird das Fenster zu einem Symbol auf der
Arbeitsoberfläche.

:h2 res=5005 id=maximize.Hilfe für Maximalgröße
:i2 refid=system.Maximalgröße
:p.Mit :hp2.Maximalgröße:ehp2. wird das Fenster so groß wie möglich. Dasselbe bewirkt die
Schaltfläche mit dem großen Quadrat am rechten Ende der Titelleiste.

:h2 res=5006 id=close.Hilfe für Schließen
:i2 refid=system.Schließen
:p.Mit :hp2.Schließen:ehp2. oder einem Doppelklick auf die Schaltfläche für das Systemmenü schließen
Sie das Fenster. Mit dem Spielfenster endet das Programm; schließen Sie das Hilfefenster, bleibt das
Spiel, wie es ist.
