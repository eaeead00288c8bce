:h1 res=4600 id=more_options.Weitere Punkte im Menü Optionen
:p.Diese Menüpunkte stehen im Menü :link reftype=hd refid=options_menu.Optionen:elink.. Die
:link reftype=hd refid=classic_face.Fassung von 1994:elink. hat davon nur
:hp2.Hintergrundfarbe:ehp2..

:h2 res=4601 id=champion.Hilfe für Champion
:i2 refid=options.Champion
:p.:hp2.Champion:ehp2. ist die stärkste Spielstufe. Der Computer nutzt alle seine Prozessoren,
rechnet bis zu zwei Sekunden je Zug, sofern Sie in den
:link reftype=hd refid=clock_page.Einstellungen:elink. nichts anderes festlegen, und spielt das Ende
der Partie fehlerfrei. Er kennt die gängigen Eröffnungen und überlegt bei schwierigen Zügen am längsten.

:h2 res=4602 id=opponent_1994.Hilfe für Gegner von 1994
:i2 refid=options.Gegner von 1994
:p.Mit :hp2.Gegner von 1994:ehp2. spielen Anfänger, Fortgeschrittener und Meister genau wie 1994.
Sie rechnen zwei, drei und vier Züge voraus, doch ihre Spielstärke folgt nicht dieser Reihenfolge.
Einen Champion gab es damals nicht.

:h2 res=4604 id=background.Hilfe für Hintergrundfarbe
:i2 refid=options.Hintergrundfarbe
:p.Wählen Sie :hp2.Hintergrundfarbe:ehp2. und dann eine der sechzehn Farben für die Fläche, auf der
das Brett liegt. Auf einem monochromen Bildschirm erscheint jede als Grauton.
