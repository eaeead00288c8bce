:h1 res=4130 id=study.Stellungen untersuchen
:i1 id=study.Stellungen untersuchen
:p.Sie können eine Partie mit einer :link reftype=hd refid=openings.bekannten Eröffnung:elink. oder
in einer :link reftype=hd refid=set_up.eigenen Stellung:elink. beginnen und den Computer an jeder
Stellung :link reftype=hd refid=think.rechnen:elink. lassen, so lange Sie wollen.

:h2 res=4131 id=openings.Hilfe für Eröffnungen
:i2 refid=study.Eröffnungen
:i2 refid=game.Eröffnungen
:p.:hp2.Eröffnungen:ehp2. zeigt eine Liste der Eröffnungen, die einen Namen haben. Jede steht vor
ihren Fortsetzungen, und das kleine Brett zeigt, wohin sie führt. Zu Beginn ist die Eröffnung Ihrer
Partie markiert.
:dl compact break=all tsize=4.
:dt.:hp2.Filter:ehp2.
:dd.Geben Sie einen Teil des Namens ein oder Züge ohne Leerzeichen, etwa f5d6c3.
:dt.:hp2.Erster Zug:ehp2.
:dd.Die vier ersten Züge sind Spiegelbilder voneinander. Wählen Sie den, den Sie spielen.
:dt.:hp2.Spielen:ehp2.
:dd.Beginnt mit der Eröffnung eine neue Partie, mit Ihrem gewohnten Gegner und Ihrer Bedenkzeit.
:dt.:hp2.Untersuchen:ehp2.
:dd.Holt die Eröffnung auf das Brett. Sie ziehen für beide Seiten, und keine Uhr läuft.
:edl.
:p.In beiden Fällen bleibt Ihre bisherige Partie im Archiv.

:h2 res=4132 id=set_up.Hilfe für Stellung aufbauen
:i2 refid=study.Stellung aufbauen
:i2 refid=edit.Stellung aufbauen
:i1.Stellung aufbauen
:p.Mit :hp2.Stellung aufbauen:ehp2. verändern Sie die Stellung auf dem Brett nach Belieben. Ihre
Partie wartet unverändert. :hp2.Spielen:ehp2. beginnt in der Stellung eine neue Partie, in der Sie
den ersten Zug haben; :hp2.Abbruch:ehp2. oder Esc holt Ihre Partie zurück.
:dl compact break=all tsize=4.
:dt.:hp2.Klick, Eingabe oder Leertaste:ehp2.
:dd.Setzt einen Stein auf ein leeres Feld oder dreht den um, der dort liegt. Was gesetzt wird,
wählen Sie im Notizbuch. Durch Ziehen behandeln Sie weitere Felder genauso.
:dt.:hp2.Rechte Maustaste oder Entf:ehp2.
:dd.Entfernt einen Stein.
:dt.:hp2.X, O und -:ehp2.
:dd.Belegen das Feld mit einem Stein der ersten Seite, der zweiten oder mit keinem und rücken zum
nächsten Feld vor. So können Sie Pos1 drücken und ein Diagramm abtippen. Die Rücktaste geht ein Feld
zurück.
:dt.:hp2.Am Zug:ehp2.
:dd.Bestimmt, wer als Nächster zieht.
:dt.:hp2.Leeren, Start:ehp2.
:dd.Räumen das Brett ab oder bauen die vier Steine der Grundstellung auf.
:dt.:hp2.Drehen, Spiegeln:ehp2.
:dd.Drehen die Stellung um ein Viertel nach rechts oder vertauschen links und rechts.
:dt.:hp2.Tauschen:ehp2.
:dd.Dreht alle Steine um und bringt die andere Seite an den Zug.
:dt.:hp2.Widerrufen, Wiederholen:ehp2.
:dd.Gehen Schritt für Schritt durch Ihre Änderungen. Nach einem Abbruch erhalten Sie Ihre Stellung
zurück, wenn Sie erneut Stellung aufbauen und dann Wiederholen wählen.
:edl.
:p.Die unterstrichenen Buchstaben der Seite wirken auch vom Brett aus. Mit :hp2.Einfügen:ehp2. und
:hp2.Öffnen:ehp2. holen Sie eine Stellung zum Bearbeiten herein. Geht aus einem Diagramm nicht
hervor, wer am Zug ist, fragt Othello nach.
:p.Die Meldung unter dem Brett sagt, was an einer Stellung nicht stimmt, und ein Kreuz markiert das
Feld. Solange eines der vier Felder in der Mitte leer ist oder die Seite am Zug nicht ziehen kann,
können Sie nicht spielen. Liegt ein Stein von den übrigen getrennt oder hätte er nichts umdrehen
können, fragt Othello nur nach, denn es könnte eine Ecke als Vorgabe sein.

:h2 res=4420 id=think.Hilfe für Daueranalyse
:i2 refid=study.Daueranalyse
:i2 refid=review.Daueranalyse
:i1.Stellung lösen
:p.In der :hp2.Daueranalyse:ehp2. rechnet der Computer von der Stellung auf dem Brett aus immer
weiter voraus, bis er den exakten Wert jedes Zugs kennt. Die Seite :hp2.Engine:ehp2. des Notizbuchs
zeigt, wer vorn liegt, die drei besten Züge mit ihren Fortsetzungen und wie weit die Berechnung ist.
:p.Heißt es, eine Seite :hp1.führt:ehp1., ist das eine Schätzung. Heißt es, sie :hp1.gewinnt:ehp1.,
ist bewiesen, dass sie bei beiderseits fehlerfreiem Spiel mit so vielen Steinen Vorsprung gewinnt.
Zuerst wird das Ergebnis exakt berechnet, dann die übrigen Züge. Bei 22 leeren Feldern dauert das
Sekunden, mit jedem weiteren zwei- bis dreimal so lange.
:dl compact break=all tsize=4.
:dt.:hp2.Zeigen:ehp2.
:dd.Nimmt die markierte Zugfolge als Variante in die Partie auf und spielt ihren ersten Zug. Mit
Rechts und Links oder dem Mausrad über der Seite folgen Sie ihr dann. Die Eingabetaste und ein
Doppelklick wirken genauso.
:dt.:hp2.Merken:ehp2.
:dd.Nimmt die Zugfolge auf, ohne die Stellung zu verlassen.
:dt.:hp2.Stopp, Start:ehp2.
:dd.Stopp behält, was bisher gefunden wurde, und Start rechnet weiter. In einer anderen Stellung
beginnt die Berechnung von vorn.
:edl.
:p.Die :link reftype=hd refid=move_values.Bewertungen auf dem Brett:elink. stammen aus derselben
Berechnung; mit :hp2.Züge bewerten:ehp2. schalten Sie sie deshalb ganz ab. Der eigene Zug des
Computers, ein Hinweis und die Analyse einer Partie haben Vorrang. In einer Netzpartie gibt es Rat
erst nach dem Ende.
