:h1 res=2120 id=help_menu.Hilfe für Hilfe
:i1 id=help.Hilfe (Menü)
:p.Das Menü :hp2.Hilfe:ehp2. führt zu den Informationen in diesem Fenster.

:h2 res=2124 id=help_index.Hilfe für Hilfeindex
:i2 refid=help.Hilfeindex
:p.:hp2.Hilfeindex:ehp2. zeigt alle Themen der Hilfe in alphabetischer Reihenfolge.

:h2 res=2122 id=general_help.Hilfe für Erweiterte Hilfe
:i2 refid=help.Erweiterte Hilfe
:p.:hp2.Erweiterte Hilfe:ehp2. führt Sie in Othello und in dieses Programm ein.

:h2 res=2123 id=keys_help.Hilfe für Hilfe für Tasten
:i2 refid=help.Hilfe für Tasten
:p.Unter :hp2.Hilfe für Tasten:ehp2. erfahren Sie, welche Tasten Sie benutzen können und was sie
bewirken.

.im keys.ipf

:h2 res=2121 id=using_help.Hilfe für Hilfe für Hilfefunktion
:i2 refid=help.Hilfe für Hilfefunktion
:p.Unter :hp2.Hilfe für Hilfefunktion:ehp2. erfahren Sie, wie Sie sich im Hilfefenster
zurechtfinden.

:h2 res=2125 id=product_information.Hilfe für Produktinformation
:i2 refid=help.Produktinformation
:p.:hp2.Produktinformation:ehp2. öffnet einen Dialog mit der Versionsnummer von Othello und seinen
Vorbildern von 1994.

:h3 res=3100 id=product_information_dialog.Hilfe für den Dialog Produktinformation
:p.Hier lesen Sie, welche Version von Othello Sie haben und wessen Programme seine Vorbilder sind.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=ok.Hilfe für OK:elink.
:esl.

:h3 res=3101 id=ok.Hilfe für OK
:p.Mit der Schaltfläche :hp2.OK:ehp2. schließen Sie den Dialog Produktinformation.
