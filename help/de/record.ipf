:h2 res=4770 id=record.Hilfe für Bilanz
:i1.Bilanz
:p.Die :hp2.Bilanz:ehp2. zeigt, wie Sie gegen den Computer abgeschnitten haben. Sie wird aus den
beendeten Partien im Archiv berechnet; eine gelöschte Partie fällt also auch aus der Bilanz. Partien
aus einer aufgebauten Stellung oder mit mehr als zwölf vorgegebenen Zügen zählen nicht.
:p.Die Grafik hat für jede Partie ein Zeichen, die älteste links, in der Höhe ihrer
:link reftype=hd refid=level.Spielstufe:elink.. Ein Stein ist ein Sieg, ein Ring ein Remis und ein
Kreuz eine Niederlage. :hp2.Nach Stufe:ehp2. zählt Siege, Remis und Niederlagen (S-R-N) zusammen;
für die Quote zählt ein Remis halb.
:p.Markieren Sie eine Partie in der Grafik oder unter :hp2.Partien:ehp2., und wählen Sie
:hp2.Öffnen:ehp2., um sie auf das Brett zu holen. Passen nicht alle Partien in die Grafik, blättert
sie zu der markierten.
:p.Bei einer Partie mit Hilfen ist das Zeichen umrahmt, und die Liste sagt, welche es waren:
:dl compact break=all tsize=4.
:dt.:hp2.Hinweise:ehp2.
:dd.Sie haben vor dem Ende der Partie einen Hinweis, eine Erklärung oder die Zugbewertungen gesehen.
:dt.:hp2.Rücknahmen:ehp2.
:dd.Sie haben einen Zug zurückgenommen und weitergespielt.
:dt.:hp2.Spielerwechsel:ehp2.
:dd.Sie haben nach Beginn der Partie die Stufe oder die Seiten gewechselt.
:dt.:hp2.Ecken:ehp2.
:dd.Sie hatten eine :link reftype=hd refid=handicap.Vorgabe:elink..
:edl.
:p.Mit :hp2.Nur Partien ohne Hilfen:ehp2. lassen Sie diese Partien weg. Haben mehrere Personen unter
eigenem Namen gespielt, wählen Sie unter :hp2.Spieler:ehp2. eine davon aus.
