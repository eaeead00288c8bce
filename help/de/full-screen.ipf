:h1 res=5010 id=full_screen.Hilfe für Vollbild
:i1 id=fullscreen.Vollbild
:p.Mit :hp2.Vollbild:ehp2. oder :hp2.Alt+Eingabe:ehp2. füllt eine
:link reftype=hd refid=desktop.Arbeitsoberfläche:elink. von OS/2 den Bildschirm, auf der das Spiel
und diese Hilfe als Fenster liegen. Othello merkt sich diese Einstellung.
:p.Sie verlassen das Vollbild auf einem dieser Wege:
:ul compact.
:li.Drücken Sie noch einmal Alt+Eingabe.
:li.Doppelklicken Sie auf das Symbol :hp2.Vollbild beenden:ehp2.. Solange ein Fenster das Symbol
verdeckt, finden Sie in einer Titelleiste oder einer Ecke eine gleichnamige Schaltfläche.
:li.Wählen Sie noch einmal :hp2.Vollbild:ehp2..
:eul.
:p.Die Arbeitsoberfläche nimmt die stärkste Vergrößerung, bei der mindestens 640 mal 480 Punkte
bleiben. :hp2.Vergrößerung:ehp2. und :hp2.Systemrahmen:ehp2. sind deshalb so lange grau.

:h2 res=5011 id=desktop.Die Arbeitsoberfläche
:i2 refid=fullscreen.Arbeitsoberfläche
:p.Im :link reftype=hd refid=full_screen.Vollbild:elink. holen Sie ein Fenster mit einem Klick nach
vorn. Ziehen Sie an der Titelleiste, um es zu verschieben, oder am Rahmen, um seine Größe zu ändern.
Ein Fenster in Symbolgröße liegt am unteren Rand der Arbeitsoberfläche.
:p.Ein Doppelklick öffnet ein Symbol. Die rechte Maustaste öffnet auf der Arbeitsoberfläche deren
Menü; dort beendet :hp2.Systemabschluss:ehp2. Othello.
:dl compact break=all tsize=4.
:dt.:hp2.Strg+Esc:ehp2.
:dd.Öffnet die :link reftype=hd refid=window_list.Fensterliste:elink..
:dt.:hp2.Alt+Esc:ehp2.
:dd.Wechselt reihum zwischen Spiel, Hilfefenster und Arbeitsoberfläche.
:dt.:hp2.Pfeiltasten oder Anfangsbuchstabe:ehp2.
:dd.Markieren ein Symbol auf der Arbeitsoberfläche.
:dt.:hp2.Eingabe:ehp2.
:dd.Öffnet das markierte Symbol.
:dt.:hp2.Esc:ehp2.
:dd.Führt von der Arbeitsoberfläche zurück zum Spiel.
:dt.:hp2.Umschalt+F10:ehp2.
:dd.Öffnet das Menü der Arbeitsoberfläche.
:dt.:hp2.Alt+Eingabe:ehp2.
:dd.Beendet das Vollbild.
:edl.
:p.Möglicherweise fängt Ihr System Strg+Esc und Alt+Esc selbst ab. Die Fensterliste steht auch in
jedem :link reftype=hd refid=system_menu.Systemmenü:elink..

:h2 res=5012 id=window_list.Hilfe für Fensterliste
:i2 refid=fullscreen.Fensterliste
:p.Im :link reftype=hd refid=full_screen.Vollbild:elink. zeigt :hp2.Fensterliste:ehp2. oder Strg+Esc
eine Liste mit der Arbeitsoberfläche und allen offenen Fenstern. Um zu einem Eintrag zu wechseln,
doppelklicken Sie darauf, oder markieren Sie ihn und drücken Sie die Eingabetaste. Beim Wechsel zur
Arbeitsoberfläche werden Fenster, die ihre Symbole verdecken, auf Symbolgröße verkleinert. Esc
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
