:h1 res=5010 id=full_screen.Hilfe für Vollbild
:i1 id=fullscreen.Vollbild
:p.Mit :hp2.Vollbild:ehp2. oder :hp2.Alt+Eingabe:ehp2. zeigt der ganze Bildschirm eine
:link reftype=hd refid=desktop.Arbeitsoberfläche:elink. wie unter OS/2, auf der das Spiel
und diese Hilfe als Fenster liegen. Othello merkt sich diese Einstellung.
:p.Sie verlassen das Vollbild auf einem dieser Wege:
:ul compact.
:li.Drücken Sie noch einmal Alt+Eingabe.
:li.Doppelklicken Sie auf das Symbol :hp2.Vollbild beenden:ehp2.. Solange ein Fenster das Symbol
verdeckt, finden Sie in einer freien Ecke oder am Ende einer Menüleiste eine gleichnamige
Schaltfläche.
:li.Wählen Sie noch einmal :hp2.Vollbild:ehp2..
:eul.
:p.Die Arbeitsoberfläche nimmt die stärkste Vergrößerung, bei der mindestens 640 mal 480 Punkte
bleiben. :hp2.Vergrößerung:ehp2. und :hp2.Systemrahmen:ehp2. sind deshalb so lange grau.

:h2 res=5011 id=desktop.Die Arbeitsoberfläche
:i2 refid=fullscreen.Arbeitsoberfläche
:p.Im :link reftype=hd refid=full_screen.Vollbild:elink. holen Sie ein Fenster mit einem Klick nach
vorn. Ziehen Sie an der Titelleiste, um es zu verschieben, oder am Rahmen, um seine Größe zu ändern.
Ein Fenster in Symbolgröße liegt am unteren Rand der Arbeitsoberfläche.
:p.Ein Doppelklick öffnet ein :link reftype=hd refid=desktop_icons.Symbol:elink.. Die rechte
Maustaste öffnet das Menü eines Symbols oder, an einer freien Stelle, das der Arbeitsoberfläche.
Dort beenden Sie Othello mit :link reftype=hd refid=shut_down.Systemabschluss:elink..
:dl compact break=all tsize=4.
:dt.:hp2.Strg+Esc:ehp2.
:dd.Öffnet die :link reftype=hd refid=window_list.Fensterliste:elink..
:dt.:hp2.Alt+Esc:ehp2.
:dd.Wechselt reihum zwischen Spiel, Hilfefenster und Arbeitsoberfläche.
:dt.:hp2.Pfeiltasten oder Anfangsbuchstabe:ehp2.
:dd.Markieren ein Symbol auf der Arbeitsoberfläche. Die Leertaste hebt die Markierung auf.
:dt.:hp2.Eingabe:ehp2.
:dd.Öffnet das markierte Symbol.
:dt.:hp2.Umschalt+F10:ehp2.
:dd.Öffnet das Menü des markierten Symbols oder, wenn keines markiert ist, das der
Arbeitsoberfläche.
:dt.:hp2.F10:ehp2.
:dd.Öffnet das Menü der Arbeitsoberfläche.
:dt.:hp2.Alt+unterstrichener Buchstabe:ehp2.
:dd.Wechselt zum vordersten Fenster und wählt dort den Punkt mit diesem Buchstaben.
:dt.:hp2.Esc:ehp2.
:dd.Führt von der Arbeitsoberfläche zurück zum Spiel.
:dt.:hp2.Alt+Eingabe:ehp2.
:dd.Beendet das Vollbild.
:edl.
:p.Möglicherweise fängt Ihr System Strg+Esc und Alt+Esc selbst ab. Die Fensterliste steht auch in
jedem :link reftype=hd refid=system_menu.Systemmenü:elink..

:h2 res=5014 id=desktop_icons.Die Symbole der Arbeitsoberfläche
:i2 refid=fullscreen.Symbole
:i1.Reißwolf
:i1.Hauptindex
:dl compact break=all tsize=4.
:dt.:hp2.Othello:ehp2.
:dd.Holt das Spiel nach vorn.
:dt.:hp2.Informationen:ehp2.
:dd.Erklärt :link reftype=hd refid=desktop.die Arbeitsoberfläche:elink..
:dt.:hp2.Hauptindex:ehp2.
:dd.Listet die Themen dieser Hilfe auf.
:dt.:hp2.Reißwolf:ehp2.
:dd.Zeigt die Partien, die Sie gelöscht haben. Von dort können Sie sie zurückholen.
:edl.
:p.Die rechte Maustaste oder Umschalt+F10 öffnet das Menü eines Symbols. :hp2.Öffnen:ehp2. wirkt wie
ein Doppelklick, und :hp2.Schließen:ehp2. schließt das Fenster, für das das Symbol steht.
:p.Um ein Symbol zu verschieben, ziehen Sie es mit der linken oder der rechten Maustaste. Mit der
Tastatur wählen Sie :hp2.Verschieben:ehp2. oder drücken Alt+F7, bewegen es mit den Pfeiltasten und
drücken die Eingabetaste. Es bleibt am alten Platz, wenn Sie Esc drücken oder es auf einem Fenster
oder einem anderen Symbol absetzen.
:p.Othello merkt sich, wo die Symbole liegen. :hp2.Anordnen:ehp2. im Menü der Arbeitsoberfläche
bringt alle an ihren ursprünglichen Platz zurück.

:h2 res=5015 id=shut_down.Hilfe für Systemabschluss
:i2 refid=fullscreen.Systemabschluss
:p.Wählen Sie im Menü der Arbeitsoberfläche :hp2.Systemabschluss:ehp2. und dann :hp2.OK:ehp2., um
alle ihre Fenster zu schließen und Othello zu beenden. Ihr Computer bleibt eingeschaltet, und Ihre
Partie bleibt für das nächste Mal erhalten.

:h2 res=5012 id=window_list.Hilfe für Fensterliste
:i2 refid=fullscreen.Fensterliste
:p.Im :link reftype=hd refid=full_screen.Vollbild:elink. zeigt :hp2.Fensterliste:ehp2. oder Strg+Esc
eine Liste mit der Arbeitsoberfläche und allen offenen Fenstern. Um zu einem Eintrag zu wechseln,
doppelklicken Sie darauf, oder markieren Sie ihn und drücken Sie die Eingabetaste. Beim Wechsel zur
Arbeitsoberfläche werden Fenster, die ein Symbol verdecken, auf Symbolgröße verkleinert. Esc
schließt die Liste.
:p.Die rechte Maustaste oder Umschalt+F10 öffnet das Menü des markierten Eintrags:
:dl compact break=all tsize=4.
:dt.:hp2.Anzeigen:ehp2.
:dd.Holt das Fenster nach vorn.
:dt.:hp2.Symbolgröße:ehp2.
:dd.Verkleinert es zum Symbol.
:dt.:hp2.Nebeneinander, Überlappend:ehp2.
:dd.:link reftype=hd refid=arrange.Ordnen:elink. die Fenster an.
:dt.:hp2.Schließen:ehp2.
:dd.Schließt es, ebenso wie die Taste Entf. Wenn Sie das Spiel schließen, endet Othello.
:edl.

:h2 res=5013 id=arrange.Hilfe für Nebeneinander und Überlappend
:i2 refid=fullscreen.Nebeneinander und Überlappend
:p.Mit :hp2.Nebeneinander:ehp2. teilen sich das Spiel und das Hilfefenster die ganze
Arbeitsoberfläche.
:p.Mit :hp2.Überlappend:ehp2. erhalten beide ihre ursprüngliche Größe und liegen so übereinander,
dass beide Titelleisten zu sehen sind.
