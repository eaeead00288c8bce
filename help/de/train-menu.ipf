:h1 res=4700 id=train_menu.Training
:i1 id=train.Training
:p.Die Lektionen, die Aufgaben, Ihre eigenen Fehler und der Trainer helfen Ihnen, besser zu spielen.
Sie finden alles im Menü :hp2.Studium:ehp2..

:h2 res=4701 id=lessons.Hilfe für Lektionen
:i2 refid=train.Lektionen
:i1.Lektionen
:p.Die :hp2.Lektionen:ehp2. bilden einen Kurs, der von den Regeln bis zum Auszählen des Endspiels
führt. Markieren Sie eine Lektion in der Liste, und wählen Sie :hp2.Start:ehp2.. Sie beginnt mit der
ersten Stellung, die Sie noch nicht gelöst haben.
:p.Die Erklärung steht neben dem Brett, die Frage darunter. Spielen Sie Ihre Antwort auf dem Brett.
Ist sie falsch, erfahren Sie, warum, und können es noch einmal versuchen. Bis Sie ziehen, markiert
ein gestrichelter Rahmen die Felder, um die es geht; welche das sind, steht am Ende der Erklärung.
:p.Am Ende jeder Lektion wird Ihnen eine Partie angeboten, gegen die höchste Spielstufe, für die der
Kurs bis dahin genügt. Mit :hp2.Spielen:ehp2. beginnen Sie diese Partie, mit :hp2.Nächste
Lektion:ehp2. geht es weiter.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=exercise.Eine Übung bearbeiten:elink.
:li.:link reftype=hd refid=strategy.So gewinnen Sie:elink.
:esl.

:h2 res=4702 id=puzzles.Hilfe für Aufgaben
:i2 refid=train.Aufgaben
:i1.Aufgaben
:p.Mit den :hp2.Aufgaben:ehp2. üben Sie Endspiele und das Mittelspiel. Wählen Sie eine
:hp2.Art:ehp2., eine Aufgabe in der Liste und dann :hp2.Start:ehp2..
:p.Die Mittelspielaufgaben sind nach den Lektionen geordnet, deren Stoff sie üben; die Erklärung der
Lektion steht neben dem Brett. In jeder Aufgabe ist ein Zug klar der beste.
:p.In jedem Endspiel gewinnt genau ein Zug. Die fünf Schwierigkeitsgrade reichen von drei bis zu
vierzehn leeren Feldern. Nach Ihrem ersten Zug spielen Sie die Partie zu Ende, und der Computer
verteidigt sich fehlerfrei. Jeder Zug, der noch gewinnt, wird angenommen. Verspielt ein Zug den
Sieg, hält Othello an und zeigt die Antwort, die ihn widerlegt.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=exercise.Eine Übung bearbeiten:elink.
:li.:link reftype=hd refid=counting.Das Endspiel auszählen:elink.
:esl.

:h2 res=4703 id=retry_mistakes.Hilfe für Aus Fehlern lernen
:i2 refid=train.Aus Fehlern lernen
:p.:hp2.Aus Fehlern lernen:ehp2. gibt Ihnen eine zweite Chance in den Stellungen, in denen Sie
fehlgegriffen haben. Die Stellungen stammen aus den
:link reftype=hd refid=analyze.analysierten:elink. Partien im Archiv, die neueste zuerst. Kleine
Ungenauigkeiten in der Eröffnung bleiben außen vor.
:p.Unter :hp2.Meine:ehp2. stehen die Züge, die Sie selbst gespielt haben. Trägt eine Partie andere
Namen, wählen Sie die Seite, mit der Sie üben möchten; dann erscheinen alle Fehler dieser Seite.
:p.Der bessere Zug ist verborgen. Spielen Sie ihn oder einen ebenso guten. Nach jedem Versuch erfahren
Sie, was der schlechtere Zug falsch macht; auf der Seite :hp2.Grund:ehp2. steht die ganze
:link reftype=hd refid=reasons.Erklärung:elink..
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=exercise.Eine Übung bearbeiten:elink.
:esl.

:h2 res=4705 id=practice.Hilfe für Eröffnungen üben
:i2 refid=train.Eröffnungen üben
:i1.Eröffnungen üben
:p.Mit :hp2.Eröffnungen üben:ehp2. spielen Sie Ihre vorbereiteten Züge aus dem Gedächtnis, und der
Computer spielt die andere Seite. Wählen Sie, woher die Varianten stammen, Ihre Farbe und den letzten
Zug, der abgefragt wird, und dann :hp2.Start:ehp2..
:dl break=all tsize=4.
:dt.Eine Partie im Archiv
:dd.Sammeln Sie Ihr Repertoire als :link reftype=hd refid=variations.Varianten:elink. einer Partie. Um
die Eröffnung einer anderen Partie aufzunehmen, kopieren Sie diese, gehen zur ersten Stellung Ihrer
Sammlung und fügen sie dort ein.
:dt.Eine bekannte Eröffnung
:dd.Sie brauchen nichts vorzubereiten und lernen die gängigsten Varianten.
:dt.Die Partien der Datenbank
:dd.Der Computer spielt jeden Zug so oft, wie er gespielt wurde, und für Sie gilt jeder gespielte Zug als
richtig. Mit :hp2.Suchen:ehp2. bereiten Sie sich auf einen bestimmten Gegner vor.
:edl.
:p.Sie dürfen eine Variante gedreht oder gespiegelt spielen und sie durch Zugumstellung erreichen. Nach
einem Zug, der in keiner Variante steht, erfahren Sie, welcher Zug vorbereitet war und was Ihrer
kostet. :hp2.Noch mal:ehp2. nimmt ihn zurück. :hp2.Weiter:ehp2. beginnt eine andere Variante, und
:hp2.Ausspielen:ehp2. setzt die aktuelle in einer neuen Partie gegen die gewählte Stufe fort.
:p.Bei einer Partie oder einer bekannten Eröffnung fragt der Computer bevorzugt die Züge ab, die Sie
nicht wussten. Sobald ein solcher Zug sitzt, kommt er erst nach einem Tag wieder an die Reihe,
danach in immer längeren Abständen.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=exercise.Eine Übung bearbeiten:elink.
:esl.

:h2 res=4704 id=exercise.Eine Übung bearbeiten
:i2 refid=train.Übung bearbeiten
:i1.Übungen
:p.Eine Lektion, eine Aufgabe oder eine Stellung aus Ihren Fehlern tritt vorübergehend an die Stelle
Ihrer Partie. Die Partie wartet mit angehaltenen Uhren, und ins Archiv kommt nichts hinzu.
:p.Steine setzen Sie wie in einer Partie. Alles Weitere erledigen diese Schaltflächen:
:dl break=all tsize=4.
:dt.:hp2.Lösung (Strg+H):ehp2.
:dd.Markiert den richtigen Zug.
:dt.:hp2.Noch mal (Strg+Z):ehp2.
:dd.Nimmt Ihren letzten Zug zurück. Nach einem falschen Zug tut das auch die Eingabetaste.
:dt.:hp2.Weiter:ehp2.
:dd.Führt zur nächsten Übung. Nach einer richtigen Antwort tut das auch die Eingabetaste.
:dt.:hp2.Zurück zur Partie (Esc):ehp2.
:dd.Beendet die Übung. Sie endet auch, wenn Sie eine andere Partie beginnen oder öffnen.
:edl.
:p.Ihr Fortschritt wird sofort gespeichert. Eine Übung gilt als :hp2.Mit Hilfe gelöst:ehp2., wenn
Sie die Lösung oder einen zweiten Versuch gebraucht haben. Schaffen Sie sie später auf Anhieb, gilt
sie als :hp2.Gelöst:ehp2..
:p.Solange Sie mit einem anderen Spieler verbunden sind, gibt es keine Übungen.

:h2 res=4408 id=coach.Hilfe für Trainer
:i2 refid=train.Trainer
:i1.Trainer
:p.Mit :hp2.Trainer:ehp2. wird jeder Ihrer Züge geprüft, bevor es
weitergeht. Nach einem Fehler, der ins Gewicht fällt, hält die Partie an, und der Trainer
:link reftype=hd refid=reasons.erklärt:elink. ihn.
:p.Was ins Gewicht fällt, hängt vom Gegner ab: ein Verlust von 18 Steinen gegen die Stufen 1 bis 3,
von 14 gegen die Stufen 4 bis 6 oder zwischen zwei Menschen, von 10 gegen die Stufen 7 bis 9 und von
6 gegen alle höheren. Nach jeder Warnung steigt die Schwelle um 4 Steine, und der Trainer hält eine
Partie höchstens dreimal an. Ein weiteres Mal meldet er sich, wenn ein Zug nachweislich den Sieg
oder das Remis verschenkt.
:p.Mit :hp2.Zurück:ehp2. oder der Taste Z nehmen Sie den Zug zurück und versuchen es noch einmal.
Mit :hp2.Weiter:ehp2., der Taste W oder Esc bleiben Sie dabei. Für denselben Zug hält der Trainer
Sie kein zweites Mal an, und solange seine Warnung zu sehen ist, stehen die Uhren.
:p.In Netz- und Fernpartien gibt es keinen Trainer.

:h2 res=4770 id=record.Hilfe für Bilanz
:i1.Bilanz
:p.Die :hp2.Bilanz:ehp2. zeigt, wie Sie gegen den Computer abgeschnitten haben. Sie wird aus den
beendeten Partien im Archiv berechnet; eine gelöschte Partie fällt also auch aus der Bilanz. Partien
aus einer aufgebauten Stellung oder mit mehr als zwölf vorgegebenen Zügen zählen nicht.
:p.Die Grafik hat für jede Partie ein Zeichen, die älteste links, in der Höhe ihrer
:link reftype=hd refid=level.Spielstufe:elink.. Ein Stein ist ein Sieg, ein Ring ein Remis und ein
Kreuz eine Niederlage. :hp2.Nach Stufe:ehp2. zählt Siege, Remis und Niederlagen (S-R-N) zusammen;
für die Quote zählt ein Remis halb.
:p.Ist eine Partie :link reftype=hd refid=analyze.analysiert:elink., zeigt ein Balken hinter ihrem
Zeichen das :hp2.Minus:ehp2., also die Steine, die Ihre Fehler gekostet haben. Die Skala dazu steht
rechts. Wenn Sie besser werden, schrumpfen die Balken, auch in verlorenen Partien.
:p.Wenn Sie zum ersten Mal zwei Partien in Folge verlieren, werden Ihnen unter dem Brett eine
leichtere Stufe, der Trainer und die Lektionen angeboten.
:p.Markieren Sie eine Partie in der Grafik oder unter :hp2.Partien:ehp2., und wählen Sie
:hp2.Öffnen:ehp2., um sie auf das Brett zu holen. Passen nicht alle Partien in die Grafik, blättert
sie zu der markierten.
:p.Bei einer Partie mit Hilfen ist das Zeichen umrahmt, und die Liste sagt, welche es waren:
:dl compact break=all tsize=4.
:dt.:hp2.Hinweise:ehp2.
:dd.Sie haben vor dem Ende der Partie einen Hinweis, eine Erklärung, eine Warnung des Trainers, die
Zugbewertungen oder die Züge der Seite Partien gesehen.
:dt.:hp2.Rücknahmen:ehp2.
:dd.Sie haben einen Zug zurückgenommen und weitergespielt.
:dt.:hp2.Spielerwechsel:ehp2.
:dd.Sie haben nach Beginn der Partie die Stufe oder die Seiten gewechselt.
:dt.:hp2.Ecken:ehp2.
:dd.Sie hatten eine :link reftype=hd refid=handicap.Vorgabe:elink..
:edl.
:p.Mit :hp2.Nur Partien ohne Hilfen:ehp2. lassen Sie diese Partien weg. Haben mehrere Personen unter
eigenem Namen gespielt, wählen Sie unter :hp2.Spieler:ehp2. eine davon aus.
