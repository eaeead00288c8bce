:h1 res=4300 id=library_menu.Hilfe für Archiv
:i1 id=library.Archiv
:p.Jede Partie wird nach jedem Zug gespeichert, und beim nächsten Start von Othello liegt die letzte
wieder auf dem Brett.
:p.Unter :hp2.Archiv:ehp2. im Menü Spiel finden, kopieren, löschen und verschieben Sie diese Partien.

:h2 res=4301 id=overview.Hilfe für Übersicht
:i2 refid=library.Übersicht
:p.Die :hp2.Übersicht:ehp2. listet die Partien des Archivs auf. Das kleine Brett zeigt die markierte
Partie, und :hp2.Öffnen:ehp2. holt sie auf das große.
:p.:hp2.Datum:ehp2. sagt, wann eine Partie gespielt wurde, sofern das bekannt ist. Die Zeile unter der
Liste nennt den Tag, an dem sie ins Archiv kam, und den ganzen Namen des Turniers. Sie
meldet auch, wenn ein großes Archiv noch gelesen wird.
:p.Bei einer Fernpartie sagt der Status, wer an der Reihe ist: :hp2.Ihr Zug:ehp2., :hp2.Zu
senden:ehp2. oder :hp2.Gegner zieht:ehp2..
:p.Wenn Sie im Feld :hp2.Filter:ehp2. Wörter eingeben, zeigt die Liste nur die Partien, in denen sie
alle vorkommen. Zum Sortieren wählen Sie unter :hp2.Sortierung:ehp2. eine Spalte oder klicken auf
ihre Überschrift; ein zweiter Klick kehrt die Reihenfolge um. In der Liste wirken Strg+1 bis Strg+7
wie diese Klicks.
:p.Mehrere Partien markieren Sie durch Ziehen oder mit gedrückter Umschalttaste. Ein Klick mit Strg,
die rechte Maustaste oder die Leertaste nimmt eine einzelne hinzu oder heraus; mit Strg und den
Pfeiltasten gehen Sie weiter, ohne die Markierung zu ändern. :hp2.Alle auswählen:ehp2. oder Strg+A
markiert alle Partien der Liste.
:p.:hp2.Duplizieren:ehp2., :hp2.Löschen:ehp2. und :hp2.Verschieben:ehp2. wirken auf die markierten
Partien. :hp2.Widerrufen:ehp2. macht den letzten dieser Schritte oder den letzten
:link reftype=hd refid=import.Import:elink. rückgängig. :hp2.Sichern:ehp2. schreibt die markierten
Partien in eine Datei.

:h2 res=4302 id=leafing.Hilfe für Vorige Partie und Nächste Partie
:i2 refid=library.Vorige Partie
:i2 refid=library.Nächste Partie
:p.Mit :hp2.Vorige Partie:ehp2. und :hp2.Nächste Partie:ehp2. blättern Sie in der Reihenfolge der
Nummern durch das Archiv. Eine Partie mit Uhr oder mit dem Computer am Zug wartet, bis Sie
:link reftype=hd refid=pause.Fortsetzen:elink. wählen.

:h2 res=4303 id=duplicate.Hilfe für Duplizieren
:i2 refid=library.Duplizieren
:p.Mit :hp2.Duplizieren:ehp2. spielen Sie in einer Kopie der Partie weiter, um eine andere
Fortsetzung zu versuchen. Solange Sie darin nicht gezogen haben, entfernt
:link reftype=hd refid=undo.Widerrufen:elink. die Kopie wieder.

:h2 res=4304 id=delete.Hilfe für Löschen
:i2 refid=library.Löschen
:p.Mit :hp2.Löschen:ehp2. legen Sie die Partie zu den
:link reftype=hd refid=deleted_games.gelöschten Partien:elink.. Gleich danach holt
:link reftype=hd refid=undo.Widerrufen:elink. sie zurück.

:h2 res=4308 id=deleted_games.Hilfe für Gelöschte Partien
:i2 refid=library.Gelöschte Partien
:i1.Partie zurückholen
:p.:hp2.Gelöschte Partien:ehp2., in der Übersicht :hp2.Gelöschte:ehp2., zeigt die Partien, die Sie
aus irgendeiner Ablage gelöscht haben. Sie bleiben erhalten, bis Sie sie hier entfernen.
:p.Markieren Sie Partien und wählen Sie :hp2.Zurückholen:ehp2., um sie in die geöffnete Ablage zu
legen. :hp2.Leeren:ehp2. entfernt nach einer Rückfrage alle endgültig.

:h2 res=4305 id=move_to_store.Partien in eine andere Ablage verschieben
:i2 refid=library.Partien verschieben
:p.Eine Ablage ist ein Verzeichnis mit Partien, zum Beispiel auf einem USB-Stick. Markieren Sie in der
:link reftype=hd refid=overview.Übersicht:elink. Partien, wählen Sie :hp2.Verschieben:ehp2. und dann
ein Verzeichnis. Aus der bisherigen Ablage verschwindet eine Partie erst, wenn sie in der anderen
sicher gespeichert ist. :hp2.Widerrufen:ehp2. holt sie zurück.

:h2 res=4306 id=open_store.Eine andere Ablage benutzen
:i2 refid=library.Ablagen
:p.Wählen Sie in der :link reftype=hd refid=overview.Übersicht:elink. :hp2.Ablage:ehp2. und dann ein
Verzeichnis, um die Partien darin als Archiv zu
benutzen. Auch neue Partien werden dann dort gespeichert, und der Name des Verzeichnisses steht über
dem Brett.
:p.Mit :hp2.Standardablage:ehp2. kehren Sie zu den Partien zurück, die Othello für Sie aufbewahrt.

:h2 res=4310 id=import.Partien ins Archiv aufnehmen
:i2 refid=library.Partien aufnehmen
:i1.Partien importieren
:p.Partien, die Sie :link reftype=hd refid=open.öffnen:elink. oder
:link reftype=hd refid=paste.einfügen:elink., kommen ins Archiv. Die Meldung unter dem Brett zählt
nur Partien, die sicher auf dem Datenträger liegen.
:p.Eine Partie, die schon im Archiv ist, wird übersprungen. Als vorhanden gilt sie, wenn die Züge
gleich sind und sie keine abweichenden Namen, Partiedaten, Kommentare oder Varianten mitbringt.
:p.Haben Sie gerade mehrere Partien aufgenommen, entfernt
:link reftype=hd refid=undo.Widerrufen:elink. sie wieder. Die Schaltfläche :hp2.Widerrufen:ehp2. in
der :link reftype=hd refid=overview.Übersicht:elink. tut das auch später und auch bei einer
einzelnen Partie. Eine Partie, die Sie inzwischen geändert haben, bleibt erhalten.
:p.Endet Othello mitten in einem Import, erfahren Sie beim nächsten Start, wie viele der Partien
angekommen sind. Sie können sie behalten oder löschen. Importieren Sie dieselben Partien noch
einmal, kommen nur die übrigen hinzu.

:h2 res=4311 id=transfer.Während viele Partien gespeichert werden
:i2 refid=library.Fortschritt
:p.Wenn Othello viele Partien aufnimmt, dupliziert, löscht oder verschiebt, zeigt ein Balken, wie
weit es ist. :hp2.Abbruch:ehp2. beendet die Arbeit. Was erledigt ist, bleibt so, bis Sie
:link reftype=hd refid=undo.Widerrufen:elink. wählen.
:p.Ist der Datenträger voll oder schlägt das Speichern zweimal fehl, nennt eine Meldung die Zahl der
übrigen Partien. Schaffen Sie Platz und wählen Sie :hp2.Neuer Versuch:ehp2., oder lassen Sie diese
Partien mit :hp2.Abbruch:ehp2., wie sie waren.

:h2 res=4307 id=storage.Wenn Speichern oder Lesen scheitert
:i1.Datenträger voll
:i1.Beschädigte Dateien
:p.Ist der Datenträger voll oder das Verzeichnis schreibgeschützt, erhalten Sie einmal eine Meldung
und können weiterspielen. Othello versucht es nach jedem Zug erneut.
.* only modern
Mit :link reftype=hd refid=save_as.Sichern unter:elink. können Sie inzwischen anderswo eine Kopie
ablegen.
.* end only
:p.Wenn Sie Othello beenden, versucht es ein letztes Mal zu speichern und wartet auf alles, was noch
geschrieben wird. :hp2.Sofort beenden:ehp2. wartet nicht. Gingen dann noch Partien verloren, nennt
Othello ihre Zahl und fragt nach.
:p.Eine beschädigte Datei wird unter einem Namen beiseitegelegt, der auf :hp2.damaged:ehp2. endet;
die übrigen Partien öffnen sich wie gewohnt. Eine Datei aus einer neueren Version von Othello bleibt
unangetastet.
:p.Verschwindet das Verzeichnis Ihrer Partien, während Othello läuft, erhalten Sie eine Meldung, und
Othello speichert dort die Partien und Einstellungen neu, die es noch hat.
:p.Läuft Othello zweimal, können beide Programme dieselben Partien benutzen. Spielen beide in
derselben Partie weiter, erhält sie bei dem, das später zieht, eine neue Nummer. So geht keine der
Fortsetzungen verloren.
