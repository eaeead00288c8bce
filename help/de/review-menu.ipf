:h1 res=4400 id=review_menu.Hilfe für Studium
:i1 id=review.Studium (Menü)
:p.Über das Menü :hp2.Studium:ehp2. spielen Sie eine Partie nach, lassen ihre Züge bewerten, finden
:link reftype=hd refid=games_page.ähnliche Partien:elink. und :link reftype=hd refid=train_menu.trainieren:elink..
Das bloße Ansehen ändert nie etwas an der Partie.

:h2 res=4401 id=walking.Hilfe für Gehe zu
:i2 refid=review.Partie nachspielen
:i1.Eröffnungsnamen
:p.Mit :hp2.Zug zurück:ehp2. und :hp2.Zug vor:ehp2. gehen Sie Zug um Zug durch die Partie, mit
:hp2.Erste Stellung:ehp2. und :hp2.Letzte Stellung:ehp2. an ihren Anfang oder ihr Ende. Auch mit dem
Mausrad geht es vor und zurück. Die Meldung unter dem Brett nennt die Nummer des Zugs und den Namen
der Eröffnung.
:p.Setzen Sie in einer früheren Stellung einen Stein, folgen Sie damit der Partie oder beginnen eine
:link reftype=hd refid=variations.Variante:elink..

:h2 res=4430 id=variations.Hilfe für Variante
:i2 refid=review.Variante
:i1.Varianten
:i1.Hauptvariante
:p.Die tatsächlich gespielten Züge bilden die Hauptvariante. Um einen anderen Zug zu versuchen,
gehen Sie zurück und spielen ihn. So entsteht eine Variante, die mit der Partie gespeichert wird und
weder das Ergebnis noch die Uhren berührt. In der letzten Stellung wählen Sie vorher :hp2.Züge
ausprobieren:ehp2..
:p.In einer Variante ziehen Sie für beide Seiten. Mit :hp2.Antwort des Computers:ehp2. oder der
Taste N lassen Sie den besten Zug spielen. :hp2.Widerrufen:ehp2. nimmt einen gerade ausprobierten
Zug zurück.
:p.Mit :hp2.Hauptvariante:ehp2. oder Esc kehren Sie an die Stelle zurück, an der Sie abgezweigt
sind. :hp2.Nächste Variante:ehp2. und :hp2.Vorige Variante:ehp2. zeigen reihum die Alternativen zum
angezeigten Zug oder, wenn er keine hat, zum nächstgelegenen Zug, der welche hat.
:p.Auf der Seite :link reftype=hd refid=move_list.Züge:elink. steht eine Variante eingerückt unter
dem Zug, den sie ersetzt. Solange Sie sich anderswo befinden, ist sie zu einer Zeile
zusammengeklappt. Ein Stern kennzeichnet einen Zug mit Kommentar.
:p.Die Varianten einer Partie können zusammen 100.000 Züge umfassen. In einer Netzpartie gibt es
Varianten erst nach dem Ende.

:h2 res=4431 id=promote.Hilfe für Aufwerten und Löschen
:i2 refid=review.Aufwerten
:p.Mit :hp2.Aufwerten:ehp2. stellen Sie die angezeigte Variante vor ihre Alternativen. Zweigt sie
von der Hauptvariante ab, wird sie selbst zur Hauptvariante: Die Partie endet dann wie diese
Variante, und die bisherigen Züge bleiben als Variante erhalten. In Netz- und Fernpartien lässt sich
die Hauptvariante nicht ersetzen.
:p.Mit :hp2.Löschen:ehp2. entfernen Sie die angezeigte Variante von ihrem ersten Zug an.
:p.:link reftype=hd refid=undo.Widerrufen:elink. macht beides rückgängig, solange Sie in der Partie
nicht weiterspielen und sie nicht verlassen.

:h2 res=4432 id=play_on.Hilfe für Ab hier weiterspielen
:i2 refid=review.Ab hier weiterspielen
:p.Mit :hp2.Ab hier weiterspielen:ehp2. beginnen Sie in der angezeigten Stellung eine neue Partie
gegen den Computer. Sie übernehmen die Seite, die am Zug ist. Die ursprüngliche Partie bleibt, wie
sie war.

:h2 res=4403 id=move_values.Hilfe für Züge bewerten
:i2 refid=review.Züge bewerten
:p.Mit :hp2.Züge bewerten:ehp2. erscheint auf jedem Feld, auf das gesetzt werden darf, eine Zahl.
Sie sagt, mit wie vielen Steinen Unterschied die Seite am Zug voraussichtlich gewinnt oder verliert,
wenn sie dort setzt. Die beste ist unterstrichen.
:p.Die Zahlen sind Schätzungen und werden immer genauer, bis sie bis zum Ende der Partie exakt
berechnet sind. Eine exakte Zahl erscheint invers. Die Meldung unter dem Brett sagt, wie weit die
Berechnung ist; mehr davon zeigt die :link reftype=hd refid=think.Daueranalyse:elink..

:h2 res=4420 id=think.Hilfe für Daueranalyse
:i2 refid=review.Daueranalyse
:i1.Stellung lösen
:p.In der :hp2.Daueranalyse:ehp2. rechnet der Computer von der Stellung auf dem Brett aus immer
weiter voraus, bis er den exakten Wert jedes Zugs kennt. Die Seite :hp2.Engine:ehp2. des Notizbuchs
zeigt, wer vorn liegt, die drei besten Züge mit ihren Fortsetzungen und wie weit die Berechnung ist.
:p.:hp1.Rot etwa +4:ehp1. ist eine Prognose des Endstands. Heißt es, eine Seite :hp1.gewinnt:ehp1.,
ist bewiesen, dass sie bei beiderseits fehlerfreiem Spiel mit so vielen Steinen Vorsprung gewinnt.
Zuerst wird das Ergebnis exakt berechnet, dann die übrigen Züge. Bei 22 leeren Feldern dauert das
Sekunden, mit jedem weiteren zwei- bis dreimal so lange.
:dl compact break=all tsize=4.
:dt.:hp2.Zeigen:ehp2.
:dd.Nimmt die markierte Zugfolge als Variante in die Partie auf und spielt ihren ersten Zug. Mit den
Pfeiltasten Rechts und Links oder dem Mausrad über der Seite folgen Sie ihr dann. Die Eingabetaste
und ein Doppelklick wirken genauso.
:dt.:hp2.Merken:ehp2.
:dd.Nimmt die Zugfolge auf, ohne die Stellung zu verlassen.
:dt.:hp2.Stopp, Start:ehp2.
:dd.Stopp behält, was bisher gefunden wurde, und Start rechnet weiter. In einer anderen Stellung
beginnt die Berechnung von vorn.
:edl.
:p.Die :link reftype=hd refid=move_values.Bewertungen auf dem Brett:elink. stammen aus derselben
Berechnung; mit :hp2.Züge bewerten:ehp2. schalten Sie sie deshalb ganz ab. Der eigene Zug des
Computers, ein Hinweis und die Analyse einer Partie haben Vorrang. Während einer Netzpartie gibt es
keine Daueranalyse.

:h2 res=4404 id=analyze.Hilfe für Partie analysieren
:i2 refid=review.Partie analysieren
:i1.Fehler
:i1.Verlauf (Seite im Notizbuch)
:p.Mit :hp2.Partie analysieren:ehp2. lassen Sie jeden Zug mit dem besten vergleichen. Das Notizbuch
schlägt die Seite :hp2.Verlauf:ehp2. auf. Erste Urteile erscheinen sofort und werden in einigen
Sekunden verfeinert, vom letzten Zug zum ersten. Inzwischen können Sie die Partie schon durchsehen.
:hp2.Abbruch:ehp2. oder Esc hält die Analyse an, und :hp2.Partie analysieren:ehp2. setzt sie an
derselben Stelle fort. Das Ergebnis wird mit der Partie gespeichert. Eine veraltete Analyse wird
verfeinert, sobald Sie die Partie öffnen.
:p.Bei einer eigenen Partie nennt die Seite die drei Fehler, die Ihren Chancen am meisten geschadet
haben, mit ihrer Art und den Steinen, die sie gekostet haben. Darunter steht Ihr typischer Fehler:
die Fehlerart, die Ihnen in der ganzen Partie am meisten geschadet hat.
:dl compact tsize=16.
:dt.:hp2.Nochmal:ehp2.
:dd.Sie suchen in jeder der drei Stellungen einen besseren Zug.
:dt.:hp2.Lektion:ehp2.
:dd.Öffnet die Lektion zu Ihrem typischen Fehler.
:dt.:hp2.Alle Fehler:ehp2.
:dd.Nennt alle Fehler beider Seiten und das Minus jeder Seite bis zur Stellung auf dem Brett. :hp2.3
Fehler:ehp2. führt zurück.
:dt.:hp2.Tiefer:ehp2.
:dd.Analysiert die Partie erneut und rechnet zwei Züge tiefer. Das geht zweimal und kann Minuten
dauern.
:edl.
:p.Die Kurve liegt oben, solange die Seite führt, die begonnen hat, und unten, solange die andere
führt. Ein Strich darüber oder darunter steht für einen Fehler der jeweiligen Seite, eine
Pfeilspitze für den Fehler, der die Partie entschieden hat, falls es einen gab. Die Zeile über der
Kurve sagt, wer in der Stellung auf dem Brett vorn liegt. Wie im Turnier zählen Felder, die leer
bleiben, für den Sieger.
:p.Die letzten 24 Züge werden exakt berechnet. Ein früherer Zug gilt als Fehler, wenn er etwa 3
Steine oder mehr kostet. Was die :link reftype=hd refid=think.Daueranalyse:elink. über einen
Zug der Partie beweist, geht in die Analyse ein. Was ein Zug gekostet hat, steht auch in der
:link reftype=hd refid=move_list.Zugliste:elink..
:p.Klicken Sie auf einen Fehler in der Liste, oder klicken oder ziehen Sie in der Kurve, um die
Stellung vor diesem Zug zu sehen. Solange die Seite den Fokus hat, gelten diese Tasten:
:dl compact tsize=16.
:dt.Auf, Ab
:dd.Zum vorigen oder nächsten Fehler
:dt.Links, Rechts
:dd.Einen Zug zurück oder vor
:dt.Pos1, Ende
:dd.Zum ersten oder letzten Fehler
:dt.Eingabe
:dd.Zum entscheidenden Fehler, sonst zum teuersten
:edl.

:h2 res=4405 id=mistakes.Hilfe für Nächster Fehler und Voriger Fehler
:i2 refid=review.Nächster Fehler
:i2 refid=review.Voriger Fehler
:p.Ist die Partie :link reftype=hd refid=analyze.analysiert:elink., führen :hp2.Nächster
Fehler:ehp2. und :hp2.Voriger Fehler:ehp2. zu den Stellungen, in denen ein Fehler gemacht wurde. Der
gespielte Zug trägt ein Kreuz, der bessere ist wie ein Hinweis markiert. Die Meldung unter dem Brett
sagt, was der Zug gekostet hat und :link reftype=hd refid=reasons.warum:elink..
