:h2 res=4404 id=analyze.Hilfe für Partie analysieren
:i2 refid=review.Partie analysieren
:i1.Fehler
:i1.Verlauf (Seite im Notizbuch)
:p.Mit :hp2.Partie analysieren:ehp2. lassen Sie jeden Zug mit dem besten vergleichen. Das Notizbuch
schlägt die Seite :hp2.Verlauf:ehp2. auf, die sich in einigen Sekunden füllt. Inzwischen können Sie
die Partie schon durchsehen. :hp2.Abbruch:ehp2. oder Esc hält die Analyse an, und :hp2.Partie
analysieren:ehp2. setzt sie an derselben Stelle fort. Das Ergebnis wird mit der Partie gespeichert.
:p.Die Kurve liegt oben, solange die Seite führt, die begonnen hat, und unten, solange die andere
führt. Ein Strich darüber oder darunter steht für einen Fehler der jeweiligen Seite, eine
Pfeilspitze für den Fehler, der die Partie entschieden hat. Die Zeile über der Kurve sagt, wer in
der Stellung auf dem Brett vorn liegt.
:p.Die Liste nennt jeden Fehler und die Steine, die er gekostet hat; dasselbe steht in der
:link reftype=hd refid=move_list.Zugliste:elink.. Die letzten 20 Züge werden exakt berechnet. Ein
früherer Zug gilt als Fehler, wenn er etwa 3 Steine oder mehr kostet und eine tiefere Suche das
bestätigt hat.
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

:h2 res=4406 id=explain_move.Hilfe für Zug erklären
:i2 refid=review.Zug erklären
:p.Mit :hp2.Zug erklären:ehp2. erfahren Sie, was der Zug unter dem Mauszeiger oder dem Cursor wert
ist und warum. Dasselbe bewirkt ein Klick mit der rechten Maustaste auf ein Feld, auf das Sie setzen
dürfen.
:p.Danach wird jeder mögliche Zug erklärt, auf den Sie zeigen, bis sich die Stellung ändert. Mit Tab
springt der Cursor von einem möglichen Zug zum nächsten.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=reasons.Erklärungen verstehen:elink.
:li.:link reftype=hd refid=explain.Hilfe für Hinweis erklären:elink.
:esl.

:h2 res=4407 id=reasons.Erklärungen verstehen
:i1.Erklärungen
:i1.Markierungen auf dem Brett
:p.Eine Erklärung vergleicht den besten Zug mit einem anderen: mit dem, nach dem Sie gefragt haben,
mit einer Ecke, auf die der beste Zug verzichtet, oder mit dem zweitbesten. Sie nennt den
Unterschied in Steinen und einen Grund, der ins Gewicht fällt, und sagt, wer vorn liegt. Eine Zahl
ohne :hp1.etwa:ehp1. ist exakt; :hp1.gewinnt mit +4:ehp1. heißt mit 4 Steinen Vorsprung. Züge, die
weniger als 2 Steine auseinanderliegen, gelten als etwa gleich gut.
:p.Eine Folge von Feldern wie c4 e3 f6 ist die erwartete Fortsetzung, in der die Seiten abwechselnd
ziehen. Die Markierungen auf dem Brett bedeuten:
:dl compact break=all tsize=4.
:dt.:hp2.Gerasterter Stein:ehp2.
:dd.Der beste Zug
:dt.:hp2.Kreuz:ehp2.
:dd.Der schlechtere Zug
:dt.:hp2.Ring:ehp2.
:dd.Ein Zug, der etwa so gut ist wie der beste
:dt.:hp2.Nummerierte Steine:ehp2.
:dd.Die erwarteten nächsten Züge
:dt.:hp2.Raute:ehp2.
:dd.Die Ecke, um die es geht
:dt.:hp2.Kästchen:ehp2.
:dd.Ein Zug, der dann möglich wäre
:dt.:hp2.Gefüllte Winkel:ehp2.
:dd.Ein Stein, der stabil wäre, also nie mehr umgedreht werden könnte
:dt.:hp2.Strahlen:ehp2.
:dd.Ein Stein, der an der Front läge, also neben einem leeren Feld
:dt.:hp2.Gestrichelter Rahmen:ehp2.
:dd.Das Gebiet leerer Felder oder der Rand, von dem die Rede ist
:edl.
:p.Ein :hp1.sicherer Zug:ehp1. liegt nicht neben einer leeren Ecke und öffnet dem Gegner keine. Ein
:hp1.Keil:ehp1. ist ein Stein zwischen zwei gegnerischen am Rand. Ein Gebiet heißt nach der Zahl
seiner leeren Felder :hp1.ungerade:ehp1. oder :hp1.gerade:ehp1..
