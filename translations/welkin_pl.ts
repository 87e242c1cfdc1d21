<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Acl</name>
    <message>
        <source>`version` must be 1 or 2</source>
        <translation>`version` musi mieć wartość 1 lub 2</translation>
    </message>
    <message>
        <source>`%1` is missing, or not the list that it should be</source>
        <translation>brakuje `%1` albo nie jest to właściwa lista</translation>
    </message>
    <message>
        <source>%1 has the role %2, which is not defined</source>
        <translation>%1 ma rolę %2, której nie zdefiniowano</translation>
    </message>
    <message>
        <source>%1 has no Ed25519 `publicKey`, and cannot attach</source>
        <translation>%1 nie ma klucza Ed25519 w `publicKey`, więc nie może się połączyć</translation>
    </message>
    <message>
        <source>`%1` is not understood, and has no effect</source>
        <translation>`%1` jest niezrozumiałe i nie ma skutku</translation>
    </message>
    <message>
        <source>it is not an object</source>
        <translation>to nie jest obiekt</translation>
    </message>
    <message>
        <source>`%1` is written twice</source>
        <translation>`%1` zapisano dwukrotnie</translation>
    </message>
    <message>
        <source>`%1` is not understood</source>
        <translation>`%1` jest niezrozumiałe</translation>
    </message>
    <message>
        <source>`%1` is not a string</source>
        <translation>`%1` nie jest ciągiem znaków</translation>
    </message>
    <message>
        <source>`permissions` is not a list of strings</source>
        <translation>`permissions` nie jest listą ciągów znaków</translation>
    </message>
    <message>
        <source>`%1` is not understood, since a permission can only grant</source>
        <translation>`%1` jest niezrozumiałe, bo uprawnienie może tylko zezwalać</translation>
    </message>
    <message>
        <source>it has no `name`</source>
        <translation>brakuje `name`</translation>
    </message>
    <message>
        <source>it is defined twice</source>
        <translation>zdefiniowano ją dwukrotnie</translation>
    </message>
    <message>
        <source>The role %1 grants nothing: %2</source>
        <translation>Rola %1 nie daje żadnych praw: %2</translation>
    </message>
    <message>
        <source>Principal %1</source>
        <translation>Podmiot %1</translation>
    </message>
    <message>
        <source>the role %1 has a mistake</source>
        <translation>rola %1 zawiera błąd</translation>
    </message>
    <message>
        <source>%1 gets no rights: %2</source>
        <translation>%1 nie dostaje żadnych praw: %2</translation>
    </message>
    <message>
        <source>%1 has the permission `%2`, which grants none of the server&apos;s weather commands</source>
        <translation>%1 ma uprawnienie `%2`, które nie zezwala na żadne z poleceń pogodowych serwera</translation>
    </message>
    <message>
        <source>%1 has the permission `%2`, which grants nothing; a command needs `%3`</source>
        <translation>%1 ma uprawnienie `%2`, które na nic nie zezwala; polecenie wymaga `%3`</translation>
    </message>
    <message>
        <source>%1 has the permission `%2`, which grants nothing; write `command.` and a command&apos;s name, or a part of that name and `.*`</source>
        <translation>%1 ma uprawnienie `%2`, które na nic nie zezwala; wpisz `command.` i nazwę polecenia albo część tej nazwy i `.*`</translation>
    </message>
    <message>
        <source>its key is listed twice, with other `buckets` or `until`</source>
        <translation>jego klucz występuje dwa razy, z innymi `buckets` lub `until`</translation>
    </message>
</context>
<context>
    <name>AclCommand</name>
    <message>
        <source>--role is empty</source>
        <translation>--role jest puste</translation>
    </message>
    <message>
        <source>--bucket takes a bucket&apos;s number</source>
        <translation>--bucket przyjmuje numer bucketu</translation>
    </message>
    <message>
        <source>--until takes a time such as 2027-03-01T18:00Z</source>
        <translation>--until przyjmuje czas, np. 2027-03-01T18:00Z</translation>
    </message>
    <message>
        <source>buckets %1</source>
        <translation>buckety %1</translation>
    </message>
    <message>
        <source>expired %1</source>
        <translation>wygasł %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>do %1</translation>
    </message>
    <message>
        <source>no rights: %1</source>
        <translation>bez uprawnień: %1</translation>
    </message>
    <message>
        <source>after FILE comes `add NAME PUBLICKEY` with its options, `revoke NAME` or `list`</source>
        <translation>po FILE podaj `add NAME PUBLICKEY` z opcjami, `revoke NAME` albo `list`</translation>
    </message>
    <message>
        <source>there is no file %1</source>
        <translation>nie ma pliku %1</translation>
    </message>
    <message>
        <source>Add, list or revoke a server&apos;s keys</source>
        <translation>Dodaj, wypisz lub unieważnij klucze serwera</translation>
    </message>
    <message>
        <source>The server&apos;s ACL. `add` makes a missing one</source>
        <translation>Plik ACL serwera. `add` tworzy brakujący</translation>
    </message>
    <message>
        <source>`add`, `revoke` or `list`</source>
        <translation>`add`, `revoke` albo `list`</translation>
    </message>
    <message>
        <source>What the history calls the key&apos;s holder</source>
        <translation>Nazwa posiadacza klucza widoczna w historii</translation>
    </message>
    <message>
        <source>As keygen has printed it</source>
        <translation>Tak jak wypisał go keygen</translation>
    </message>
    <message>
        <source>`owner`, `admin` or one of the file&apos;s. Without it, the key may change time and weather</source>
        <translation>`owner`, `admin` albo rola z pliku. Bez niej klucz może zmieniać czas i pogodę</translation>
    </message>
    <message>
        <source>It may change only this bucket. May be repeated</source>
        <translation>Może zmieniać tylko ten bucket. Można powtarzać</translation>
    </message>
    <message>
        <source>It has no rights from then on</source>
        <translation>Od tej chwili nie ma uprawnień</translation>
    </message>
    <message>
        <source>Revoke even the last owner</source>
        <translation>Unieważnij nawet klucz ostatniego właściciela</translation>
    </message>
    <message>
        <source>List in JSON</source>
        <translation>Wypisz w JSON</translation>
    </message>
</context>
<context>
    <name>AclEdit</name>
    <message>
        <source>There is no role %1 to give. There are: %2</source>
        <translation>Nie ma roli %1 do nadania. Są: %2</translation>
    </message>
    <message>
        <source>Nobody grants more than they have. %1</source>
        <translation>Nie można nadać uprawnień, których się nie ma. %1</translation>
    </message>
    <message>
        <source>`principals` is not a list</source>
        <translation>`principals` nie jest listą</translation>
    </message>
    <message>
        <source>No key is listed</source>
        <translation>Na liście nie ma żadnego klucza</translation>
    </message>
    <message>
        <source>No key is called %1. There are: %2</source>
        <translation>Żaden klucz nie nazywa się %1. Są: %2</translation>
    </message>
    <message>
        <source>Nobody revokes a key that has more than theirs. %1</source>
        <translation>Nie można unieważnić klucza o uprawnieniach szerszych niż własne. %1</translation>
    </message>
    <message>
        <source>The ACL is broken, and is left as it is: %1</source>
        <translation>Plik ACL jest uszkodzony i pozostaje bez zmian: %1</translation>
    </message>
    <message>
        <source>A key&apos;s name has 1 to %1 letters, on one line, with no space at either end</source>
        <translation>Nazwa klucza ma od 1 do %1 znaków, w jednym wierszu, bez spacji na końcach</translation>
    </message>
    <message>
        <source>In the history, %1 is the server itself. Choose another name</source>
        <translation>W historii %1 oznacza sam serwer. Wybierz inną nazwę</translation>
    </message>
    <message>
        <source>That is no public key. One has 44 letters, as `welkin keygen` prints it</source>
        <translation>To nie jest klucz publiczny. Ma on 44 znaki, tak jak wypisuje go `welkin keygen`</translation>
    </message>
    <message>
        <source>A key that is limited needs at least one bucket</source>
        <translation>Ograniczony klucz potrzebuje co najmniej jednego bucketu</translation>
    </message>
    <message>
        <source>%1 has passed already</source>
        <translation>Termin %1 już minął</translation>
    </message>
    <message>
        <source>That key is listed already, as %1</source>
        <translation>Ten klucz jest już na liście jako %1</translation>
    </message>
    <message>
        <source>Another key is called %1</source>
        <translation>Inny klucz nazywa się %1</translation>
    </message>
    <message>
        <source>%1 does not have the permission %2.</source>
        <translation>%1 nie ma uprawnienia %2.</translation>
    </message>
    <message>
        <source>%1 is limited to these buckets: %2.</source>
        <translation>%1 może zmieniać tylko te buckety: %2.</translation>
    </message>
    <message>
        <source>The key of %1 ends at %2.</source>
        <translation>Klucz %1 wygasa %2.</translation>
    </message>
    <message>
        <source>%1 is the last owner. First add another, whose key lasts as long</source>
        <translation>%1 to ostatni właściciel. Najpierw dodaj innego, którego klucz jest ważny równie długo</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>no station</source>
        <translation>bez stacji</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (wiersz %2)</translation>
    </message>
</context>
<context>
    <name>Certificates</name>
    <message>
        <source>%1 holds no unencrypted RSA or EC key for the certificate</source>
        <translation>%1 nie zawiera nieszyfrowanego klucza RSA ani EC do tego certyfikatu</translation>
    </message>
    <message>
        <source>%1 is a PFX file that cannot be opened: put its password into %2. If that is right, its cipher is too old; export the certificate as PEM</source>
        <translation>%1 to plik PFX, którego nie można otworzyć: umieść jego hasło w %2. Jeśli jest poprawne, szyfr pliku jest zbyt stary; wyeksportuj certyfikat jako PEM</translation>
    </message>
    <message>
        <source>%1 holds no PEM, DER or PFX certificate</source>
        <translation>%1 nie zawiera certyfikatu PEM, DER ani PFX</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>Bucket %1</source>
        <translation>Bucket %1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Domyślny</translation>
    </message>
    <message>
        <source>%1: override cleared</source>
        <translation>%1: usunięto własną pogodę</translation>
    </message>
    <message>
        <source>new override</source>
        <translation>nadano własną pogodę</translation>
    </message>
    <message>
        <source>rate %L1</source>
        <translation>tempo %L1</translation>
    </message>
    <message>
        <source>clock frozen</source>
        <translation>zegar zatrzymany</translation>
    </message>
    <message>
        <source>clock running</source>
        <translation>zegar działa</translation>
    </message>
    <message>
        <source>random weather</source>
        <translation>losowa pogoda</translation>
    </message>
    <message>
        <source>weather pinned</source>
        <translation>pogoda przypięta</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>bez zmian</translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>added</source>
        <translation>dodano</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>usunięto</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>o %1 później</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>o %1 wcześniej</translation>
    </message>
    <message>
        <source>%1, preview only</source>
        <translation>%1, tylko podgląd</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nie ustawiono</translation>
    </message>
    <message>
        <source>on</source>
        <translation>wł.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>wył.</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>No change in meaning.</source>
        <translation>Brak istotnych zmian.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Weather at %1</source>
        <translation>Pogoda o %1</translation>
    </message>
    <message>
        <source>Weather at %1, as the game reads it</source>
        <translation>Pogoda o %1, tak jak w grze</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>&apos;%1&apos; is neither Unix milliseconds nor an ISO 8601 time.</source>
        <translation>„%1” nie jest czasem uniksowym w milisekundach ani czasem ISO 8601.</translation>
    </message>
    <message>
        <source>%1  %2  %3 at %4, night %5  %6</source>
        <translation>%1  %2  %3 z alfą %4, noc %5  %6</translation>
    </message>
    <message>
        <source>The list of the sky &apos;%1&apos; decides: %2.</source>
        <translation>Decyduje lista nieba „%1”: %2.</translation>
    </message>
    <message>
        <source>The place&apos;s own list decides: %1.</source>
        <translation>Decyduje własna lista miejsca: %1.</translation>
    </message>
    <message>
        <source>--to must not come before --from, nor more than a million slots after it.</source>
        <translation>--to nie może wypadać przed --from ani ponad milion przedziałów później.</translation>
    </message>
    <message>
        <source>Pick a picture with --tile, from 1 to %1, row by row.</source>
        <translation>Wybierz obraz opcją --tile, od 1 do %1, licząc wierszami.</translation>
    </message>
    <message>
        <source>This Moment is one of the other view.</source>
        <translation>Ten Moment pochodzi z drugiego widoku.</translation>
    </message>
    <message>
        <source>No date is given, so the file&apos;s day is taken in today&apos;s year: %1.</source>
        <translation>Nie podano daty, więc przyjęto dzień z pliku w bieżącym roku: %1.</translation>
    </message>
    <message>
        <source>No date is given, so today&apos;s is used: %1.</source>
        <translation>Nie podano daty, więc przyjęto dzisiejszą: %1.</translation>
    </message>
    <message>
        <source>--hours takes a list such as 6,12,20:30.</source>
        <translation>--hours przyjmuje listę, np. 6,12,20:30.</translation>
    </message>
    <message>
        <source>That sheet is too large. Choose a smaller --size, fewer --hours, or rows with --place or --preset.</source>
        <translation>Ten arkusz jest za duży. Zmniejsz --size, skróć --hours albo wybierz wiersze opcją --place lub --preset.</translation>
    </message>
    <message>
        <source>// overcast %1, fog range %2 m, as a report: %3</source>
        <translation>// zachmurzenie %1, zasięg mgły %2 m, jako depesza: %3</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>pominięto: %1</translation>
    </message>
    <message>
        <source>Nothing was drawn, since it would not be the picture asked for.</source>
        <translation>Niczego nie narysowano, bo nie byłby to żądany obraz.</translation>
    </message>
    <message>
        <source>--time takes HH:MM[:SS].</source>
        <translation>--time przyjmuje HH:MM[:SS].</translation>
    </message>
    <message>
        <source>--over takes a number of seconds, 0 or more.</source>
        <translation>--over przyjmuje liczbę sekund, 0 lub więcej.</translation>
    </message>
    <message>
        <source>Name it with --ground, or take the sample landscape with --from.</source>
        <translation>Wskaż ją opcją --ground albo wybierz przykładowy krajobraz opcją --from.</translation>
    </message>
    <message>
        <source>The sample landscape is shown, so the camera is kept over it.</source>
        <translation>Pokazany jest przykładowy krajobraz, więc kamera pozostaje nad nim.</translation>
    </message>
    <message>
        <source>The camera is %1 m below the terrain.</source>
        <translation>Kamera jest %1 m pod terenem.</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Cały plik</translation>
    </message>
    <message>
        <source>added</source>
        <translation>dodano</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>usunięto</translation>
    </message>
    <message>
        <source>Neither side holds any weather. Name the game&apos;s folder to see what it does there.</source>
        <translation>Żadna ze stron nie zawiera pogody. Podaj folder gry, aby zobaczyć, co się w niej zmienia.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Przed</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>A look has no intensity. These kinds have: %1.</source>
        <translation>Wygląd nie ma natężenia. Mają je te rodzaje pogody: %1.</translation>
    </message>
    <message>
        <source>The kinds of weather are: %1.</source>
        <translation>Rodzaje pogody to: %1.</translation>
    </message>
</context>
<context>
    <name>ClockComparer</name>
    <message>
        <source>a day lasts</source>
        <translation>doba trwa</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>czas rzeczywisty</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>przesunięcie</translation>
    </message>
    <message>
        <source>each day begins %1, in real time</source>
        <translation>każda doba zaczyna się %1, w czasie rzeczywistym</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1, phase %2</source>
        <translation>%1, faza %2</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>od %1</translation>
    </message>
    <message>
        <source>the phase from %1 on is called</source>
        <translation>faza od %1 nazywa się</translation>
    </message>
    <message>
        <source>%1 starts %2</source>
        <translation>%1 zaczyna się %2</translation>
    </message>
    <message>
        <source>%1, game time</source>
        <translation>%1, czas gry</translation>
    </message>
    <message>
        <source>%1, key at %2</source>
        <translation>%1, klucz o %2</translation>
    </message>
    <message>
        <source>game time</source>
        <translation>czas gry</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>kolor</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>siła</translation>
    </message>
    <message>
        <source>darker</source>
        <translation>ciemniej</translation>
    </message>
    <message>
        <source>lighter</source>
        <translation>jaśniej</translation>
    </message>
    <message>
        <source>keys or phases of one hour stand in another order</source>
        <translation>klucze lub fazy o tej samej godzinie są w innej kolejności</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Make keys, and control a running server.</source>
        <translation>Tworzy klucze i steruje działającym serwerem.</translation>
    </message>
    <message>
        <source>Make an identity, and print its public key</source>
        <translation>Utwórz tożsamość i wypisz jej klucz publiczny</translation>
    </message>
    <message>
        <source>Where the private key goes; never overwritten</source>
        <translation>Plik na klucz prywatny; nigdy nie jest nadpisywany</translation>
    </message>
    <message>
        <source>Read or change the weather of a running server</source>
        <translation>Odczytaj lub zmień pogodę działającego serwera</translation>
    </message>
    <message>
        <source>Such as ws://127.0.0.1:11787</source>
        <translation>Na przykład ws://127.0.0.1:11787</translation>
    </message>
    <message>
        <source>A private key from keygen</source>
        <translation>Klucz prywatny utworzony przez keygen</translation>
    </message>
    <message>
        <source>Answer in JSON. Without a COMMAND, read calls in JSON too</source>
        <translation>Odpowiadaj w formacie JSON. Bez COMMAND czytaj w nim także wywołania</translation>
    </message>
    <message>
        <source>Read, edit and draw a game&apos;s weather.</source>
        <translation>Odczytuje, edytuje i rysuje pogodę w grze.</translation>
    </message>
    <message>
        <source>Read it as the game does, not as it was meant</source>
        <translation>Czytaj tak jak gra, a nie zgodnie z zamiarem autora</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>Wypisuj po jednym obiekcie JSON w wierszu</translation>
    </message>
    <message>
        <source>Which clock or table, if not the first</source>
        <translation>Który zegar lub tabela, jeśli nie pierwsze w pliku</translation>
    </message>
    <message>
        <source>A value for what only the running game knows</source>
        <translation>Wartość tego, co zna tylko uruchomiona gra</translation>
    </message>
    <message>
        <source>A preset&apos;s look, by its name, alias or engine name</source>
        <translation>Wygląd presetu, według nazwy, aliasu lub nazwy w silniku</translation>
    </message>
    <message>
        <source>The picture; its extension picks the format</source>
        <translation>Obraz; rozszerzenie wyznacza format</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Co narysować</translation>
    </message>
    <message>
        <source>By default the file&apos;s, or else today</source>
        <translation>Domyślnie data z pliku, a w jej braku dzisiejsza</translation>
    </message>
    <message>
        <source>By default final</source>
        <translation>Domyślnie final</translation>
    </message>
    <message>
        <source>Degrees from north, and above the horizon</source>
        <translation>Stopnie od północy i nad horyzontem</translation>
    </message>
    <message>
        <source>Show distance markers</source>
        <translation>Pokaż znaczniki odległości</translation>
    </message>
    <message>
        <source>Unix milliseconds or ISO 8601; by default now. May be repeated</source>
        <translation>Milisekundy uniksowe lub ISO 8601; domyślnie teraz. Można powtarzać</translation>
    </message>
    <message>
        <source>Print the weather that a file gives</source>
        <translation>Wypisz pogodę wynikającą z pliku</translation>
    </message>
    <message>
        <source>Answer for after this text of the __simulation.metar cell</source>
        <translation>Podaj stan po wpisaniu tego tekstu do komórki __simulation.metar</translation>
    </message>
    <message>
        <source>Explain a weather report and print its weather</source>
        <translation>Objaśnij depeszę METAR i wypisz jej pogodę</translation>
    </message>
    <message>
        <source>Without it, one report a line is read from standard input</source>
        <translation>Bez niej depesze są czytane ze standardowego wejścia, po jednej w wierszu</translation>
    </message>
    <message>
        <source>Change one value in a file, leaving every other byte as it is</source>
        <translation>Zmień jedną wartość w pliku, nie ruszając pozostałych bajtów</translation>
    </message>
    <message>
        <source>As it would be written in the file</source>
        <translation>W takiej postaci jak w pliku</translation>
    </message>
    <message>
        <source>List what is wrong in files, or will surprise</source>
        <translation>Wypisz, co w plikach jest błędne lub może zaskoczyć</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>Pliki lub foldery</translation>
    </message>
    <message>
        <source>Respell what the game would misread, never outside their folders</source>
        <translation>Popraw zapis tego, co gra źle odczyta; nigdy poza ich folderami</translation>
    </message>
    <message>
        <source>Write what a file holds in another format</source>
        <translation>Zapisz zawartość pliku w innym formacie</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>Plik do odczytu</translation>
    </message>
    <message>
        <source>The file to write; its extension picks the format</source>
        <translation>Plik do zapisu; rozszerzenie wyznacza format</translation>
    </message>
    <message>
        <source>Replace OUT if it exists</source>
        <translation>Zastąp OUT, jeśli istnieje</translation>
    </message>
    <message>
        <source>Print a DayClock&apos;s hour, colour and darkness</source>
        <translation>Wypisz godzinę, kolor i ciemność zegara DayClock</translation>
    </message>
    <message>
        <source>Print the weather that a table rolls for a place</source>
        <translation>Wypisz pogodę, którą tabela losuje dla miejsca</translation>
    </message>
    <message>
        <source>A place of the table</source>
        <translation>Miejsce z tabeli</translation>
    </message>
    <message>
        <source>List each slot from here, at its full strength</source>
        <translation>Wypisz każdy przedział od tej chwili, z pełnym natężeniem</translation>
    </message>
    <message>
        <source>Up to here</source>
        <translation>Do tej chwili</translation>
    </message>
    <message>
        <source>Print the next and the last time of a weather, and how common it is</source>
        <translation>Wypisz następne i ostatnie wystąpienie pogody oraz jej częstość</translation>
    </message>
    <message>
        <source>A place of the table; by default the first</source>
        <translation>Miejsce z tabeli; domyślnie pierwsze</translation>
    </message>
    <message>
        <source>Only while it is stronger than this</source>
        <translation>Tylko przy natężeniu większym niż to</translation>
    </message>
    <message>
        <source>A phase of the clock; without one: night, dawn, day or dusk</source>
        <translation>Faza zegara; gdy go nie ma: night, dawn, day lub dusk</translation>
    </message>
    <message>
        <source>Search from here: Unix milliseconds or ISO 8601</source>
        <translation>Szukaj od tej chwili: milisekundy uniksowe lub ISO 8601</translation>
    </message>
    <message>
        <source>Of the preset scheduler&apos;s run</source>
        <translation>Ziarno przebiegu harmonogramu presetów</translation>
    </message>
    <message>
        <source>Example:
  welkin find ambient.ts rain --place meadow --phase night</source>
        <translation>Przykład:
  welkin find ambient.ts rain --place meadow --phase night</translation>
    </message>
    <message>
        <source>Draw the sky or the pixel village of a file, without a display</source>
        <translation>Narysuj niebo lub pikselową wioskę z pliku, bez ekranu</translation>
    </message>
    <message>
        <source>Unix milliseconds or ISO 8601, in place of date and time</source>
        <translation>Milisekundy uniksowe lub ISO 8601 zamiast daty i godziny</translation>
    </message>
    <message>
        <source>Stop the clouds from drifting</source>
        <translation>Zatrzymaj ruch chmur</translation>
    </message>
    <message>
        <source>By default 960x540</source>
        <translation>Domyślnie 960x540</translation>
    </message>
    <message>
        <source>Show the weather that the table rolls there</source>
        <translation>Pokaż pogodę, którą tabela losuje w tym miejscu</translation>
    </message>
    <message>
        <source>Which picture of a saved sheet, from 1, row by row</source>
        <translation>Który obraz zapisanego arkusza, od 1, licząc wierszami</translation>
    </message>
    <message>
        <source>Draw a contact sheet of hours by presets or places</source>
        <translation>Narysuj arkusz miniatur: godziny według presetów lub miejsc</translation>
    </message>
    <message>
        <source>The columns; by default every third hour</source>
        <translation>Kolumny; domyślnie co trzecia godzina</translation>
    </message>
    <message>
        <source>All presets or all places, in a file that has both</source>
        <translation>Wszystkie presety lub wszystkie miejsca, gdy plik ma jedne i drugie</translation>
    </message>
    <message>
        <source>A row for this preset. May be repeated</source>
        <translation>Wiersz dla tego presetu. Można powtarzać</translation>
    </message>
    <message>
        <source>A row for this place. May be repeated</source>
        <translation>Wiersz dla tego miejsca. Można powtarzać</translation>
    </message>
    <message>
        <source>Of each picture; by default 256x144</source>
        <translation>Rozmiar każdego obrazu; domyślnie 256x144</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Podaj polecenie.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>Trzeba podać %1.</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Nieoczekiwany argument: %1</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 wymaga %2.</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>Nie można użyć %1 razem z %2.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 wymaga wartości.</translation>
    </message>
    <message>
        <source>%1 takes one of these: %2.</source>
        <translation>%1 przyjmuje jedną z wartości: %2.</translation>
    </message>
    <message>
        <source>%1 does not take &apos;%2&apos;.</source>
        <translation>%1 nie przyjmuje „%2”.</translation>
    </message>
    <message>
        <source>Run with --help to learn more.</source>
        <translation>Więcej informacji podaje opcja --help.</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Polecenia</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Wypisz tę pomoc</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Wypisz wersję</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Użycie</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumenty</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>WYMAGANE</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Wymaga</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Wyklucza</translation>
    </message>
    <message>
        <source>Trust this PEM, DER or PFX certificate instead of the system&apos;s</source>
        <translation>Ufaj temu certyfikatowi PEM, DER lub PFX zamiast systemowym</translation>
    </message>
    <message>
        <source>The game&apos;s scenery folder, for includes that are not beside the file</source>
        <translation>Folder scenerii gry, dla plików dołączanych, których nie ma obok pliku</translation>
    </message>
    <message>
        <source>Answer for this hour, after the events until then</source>
        <translation>Odpowiedz dla tej godziny, po zdarzeniach, które zaszły do tej pory</translation>
    </message>
    <message>
        <source>Where the value comes from a constant that is shared, change the constant for all its users</source>
        <translation>Gdy wartość pochodzi ze współdzielonej stałej, zmień tę stałą wszędzie, gdzie jest używana</translation>
    </message>
    <message>
        <source>An entry such as visibility or metar; look; clouds.N[.PART]; time, movelight, overcast, fogrange; site.NAME; a path such as weatherTable.fadeMs</source>
        <translation>Wpis, np. visibility lub metar; look; clouds.N[.PART]; time, movelight, overcast, fogrange; site.NAME; ścieżka, np. weatherTable.fadeMs</translation>
    </message>
    <message>
        <source>In a scenery, make or change the key that is reached at this hour</source>
        <translation>W scenerii utwórz lub zmień klucz przypadający na tę godzinę</translation>
    </message>
    <message>
        <source>How many seconds the key&apos;s change takes; 600 for a new key</source>
        <translation>Ile sekund trwa zmiana klucza; 600 dla nowego klucza</translation>
    </message>
    <message>
        <source>Examples:
  welkin set route.scn visibility 800
  welkin set route.scn clouds cumulus sct 1100
  welkin set route.scn clouds.0.base 900
  welkin set route.scn look thunderstorm
  welkin set route.scn --time 09:00 --over 1200 precipitation rain 0.8</source>
        <translation>Przykłady:
  welkin set route.scn visibility 800
  welkin set route.scn clouds cumulus sct 1100
  welkin set route.scn clouds.0.base 900
  welkin set route.scn look thunderstorm
  welkin set route.scn --time 09:00 --over 1200 precipitation rain 0.8</translation>
    </message>
    <message>
        <source>Turn METARs or a TAF into a scenery&apos;s starting weather and keys</source>
        <translation>Zamień depesze METAR lub TAF na pogodę początkową i klucze scenerii</translation>
    </message>
    <message>
        <source>A scenery</source>
        <translation>Sceneria</translation>
    </message>
    <message>
        <source>A text or CSV file, as archives print it</source>
        <translation>Plik tekstowy lub CSV, w postaci podawanej przez archiwa</translation>
    </message>
    <message>
        <source>Whose reports to use, if there are several</source>
        <translation>Stacja, której depesz użyć, jeśli jest ich kilka</translation>
    </message>
    <message>
        <source>Also use what a TAF gives a chance of 30 or 40%</source>
        <translation>Użyj też tego, czemu TAF daje 30 lub 40% szans</translation>
    </message>
    <message>
        <source>Replace the scenery&apos;s timed keys</source>
        <translation>Zastąp klucze scenerii mające godzinę</translation>
    </message>
    <message>
        <source>List the looks, whole weathers that `set FILE look NAME` takes</source>
        <translation>Wypisz wyglądy, czyli gotowe pogody dla `set FILE look NAME`</translation>
    </message>
    <message>
        <source>Print the version, the graphics driver and a short self-test, for a bug report</source>
        <translation>Wypisz wersję, sterownik grafiki i wynik krótkiego autotestu do zgłoszenia błędu</translation>
    </message>
    <message>
        <source>A scenery, TypeScript or its folder, a config.lua or a .welkin file</source>
        <translation>Sceneria, TypeScript lub jego folder, config.lua lub plik .welkin</translation>
    </message>
    <message>
        <source>Where the camera stands on the sample landscape</source>
        <translation>Gdzie stoi kamera w przykładowym krajobrazie</translation>
    </message>
    <message>
        <source>Where the camera stands, in the scenery&apos;s own coordinates</source>
        <translation>Gdzie stoi kamera, we współrzędnych scenerii</translation>
    </message>
    <message>
        <source>Measure a scenery&apos;s tracks and terrain, and how much track lies in fog</source>
        <translation>Zmierz tory i teren scenerii oraz to, ile torów leży we mgle</translation>
    </message>
    <message>
        <source>A project&apos;s file or folder, a PNG that Welkin saved, or a Moment&apos;s line</source>
        <translation>Plik lub folder projektu, PNG zapisany przez Welkina lub wiersz Momentu</translation>
    </message>
    <message>
        <source>The scenery whose ground a saved Moment shows</source>
        <translation>Sceneria, której teren pokazuje zapisany Moment</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time. Write 03:00, 2027-01-04T03:00+01:00 or Unix milliseconds.</source>
        <translation>„%1” nie jest czasem. Wpisz 03:00, 2027-01-04T03:00+01:00 lub milisekundy uniksowe.</translation>
    </message>
    <message>
        <source>history: within 15 minutes of that real time, such as 03:00</source>
        <translation>history: do 15 minut od tego czasu rzeczywistego, np. 03:00</translation>
    </message>
    <message>
        <source>history: from that real time on</source>
        <translation>history: od tego czasu rzeczywistego</translation>
    </message>
    <message>
        <source>history: before that real time</source>
        <translation>history: przed tym czasem rzeczywistym</translation>
    </message>
    <message>
        <source>history: only what that person or resource did</source>
        <translation>history: tylko działania tej osoby lub tego zasobu</translation>
    </message>
    <message>
        <source>history: only entries of that kind. May be repeated</source>
        <translation>history: tylko wpisy tego rodzaju. Można powtarzać</translation>
    </message>
    <message>
        <source>history: only the newest N entries</source>
        <translation>history: tylko N najnowszych wpisów</translation>
    </message>
    <message>
        <source>history: go on printing new entries as they come</source>
        <translation>history: wypisuj dalej nowe wpisy, gdy się pojawiają</translation>
    </message>
    <message>
        <source>%1 are only for the command history.</source>
        <translation>%1 są tylko dla polecenia history.</translation>
    </message>
    <message>
        <source>--last takes 0 or more.</source>
        <translation>--last przyjmuje 0 lub więcej.</translation>
    </message>
    <message>
        <source>Such as weather.set fog 25, or history. Without it, one a line is read from standard input</source>
        <translation>Na przykład weather.set fog 25 lub history. Bez niego polecenia są czytane ze standardowego wejścia, po jednym w wierszu</translation>
    </message>
    <message>
        <source>Go back after this much real time: seconds, or such as 1h30m</source>
        <translation>Cofnij po takim czasie rzeczywistym: w sekundach lub np. 1h30m</translation>
    </message>
    <message>
        <source>The config.lua of an Open77 server, which does not tell its presets</source>
        <translation>Plik config.lua serwera Open77, który sam nie podaje swoich presetów</translation>
    </message>
    <message>
        <source>Print for GitHub Actions, or as SARIF</source>
        <translation>Wypisz dla GitHub Actions lub jako SARIF</translation>
    </message>
    <message>
        <source>Say what a change does to the weather</source>
        <translation>Opisz, jak zmiana wpływa na pogodę</translation>
    </message>
    <message>
        <source>A file, a game&apos;s folder, or either in git, as HEAD~1:route.scn</source>
        <translation>Plik, folder gry albo jedno z nich w gicie, np. HEAD~1:route.scn</translation>
    </message>
    <message>
        <source>Likewise</source>
        <translation>Tak samo</translation>
    </message>
    <message>
        <source>Read both as if they lay here, as git&apos;s difftool needs</source>
        <translation>Czytaj oba tak, jakby leżały tutaj, czego wymaga git difftool</translation>
    </message>
    <message>
        <source>Print a list for a pull request</source>
        <translation>Wypisz listę do pull requesta</translation>
    </message>
    <message>
        <source>Draw before and after, where they differ most</source>
        <translation>Narysuj stan przed i po tam, gdzie różnią się najbardziej</translation>
    </message>
    <message>
        <source>Spread this many pictures over the range; OUT is a .webp, or holds a %03d</source>
        <translation>Rozłóż tyle obrazów w zakresie; OUT to plik .webp lub zawiera %03d</translation>
    </message>
    <message>
        <source>Frames a second of a .webp; by default 24</source>
        <translation>Klatki na sekundę w pliku .webp; domyślnie 24</translation>
    </message>
    <message>
        <source>Force a kind of weather such as rain, a preset or a look</source>
        <translation>Wymuś rodzaj pogody, np. rain, preset lub wygląd</translation>
    </message>
    <message>
        <source>Of that kind, from 0 to 1; by default 1</source>
        <translation>Natężenie tego rodzaju pogody, od 0 do 1; domyślnie 1</translation>
    </message>
    <message>
        <source>Keep the new pictures</source>
        <translation>Zachowaj nowe obrazy jako wzorcowe</translation>
    </message>
    <message>
        <source>A kind of weather, or a preset that the server picks at random</source>
        <translation>Rodzaj pogody lub preset losowany przez harmonogram</translation>
    </message>
    <message>
        <source>Only in these hours of game time</source>
        <translation>Tylko w tych godzinach czasu gry</translation>
    </message>
    <message>
        <source>The game time, or a range for --frames</source>
        <translation>Czas gry albo zakres dla --frames</translation>
    </message>
    <message>
        <source>Draw a file&apos;s bookmarks or typical moments, and compare them with the kept pictures</source>
        <translation>Narysuj zakładki pliku lub jego charakterystyczne chwile i porównaj je z obrazami wzorcowymi</translation>
    </message>
    <message>
        <source>The commands are: %1.</source>
        <translation>Polecenia: %1.</translation>
    </message>
    <message>
        <source>Act on this bucket, given by number or name, and never on Default</source>
        <translation>Działaj na tym buckecie (numer lub nazwa), nigdy na buckecie Domyślny</translation>
    </message>
</context>
<context>
    <name>ConsoleLine</name>
    <message>
        <source>A command has at most %L1 characters. The rest is cut off.</source>
        <translation>Polecenie może mieć najwyżej %L1 znaków. Reszta zostaje obcięta.</translation>
    </message>
</context>
<context>
    <name>ContextHelp</name>
    <message>
        <source>Manual › %1</source>
        <translation>Podręcznik › %1</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>Password: </source>
        <translation>Hasło: </translation>
    </message>
    <message>
        <source>This server will lose its plan when it restarts.</source>
        <translation>Ten serwer utraci swój plan po ponownym uruchomieniu.</translation>
    </message>
    <message>
        <source>The server knows its weekly rules only until %1. Send weather.plan.renew.</source>
        <translation>Serwer zna swoje cotygodniowe reguły tylko do %1. Wyślij weather.plan.renew.</translation>
    </message>
    <message>
        <source>--bucket takes a whole number from 0 to 4294967295, or a bucket&apos;s name</source>
        <translation>--bucket przyjmuje liczbę całkowitą od 0 do 4294967295 albo nazwę bucketu</translation>
    </message>
    <message>
        <source>--for takes seconds, or a length such as 1h30m, from 1 second to 366 days</source>
        <translation>--for przyjmuje sekundy albo czas taki jak 1h30m, od 1 sekundy do 366 dni</translation>
    </message>
    <message>
        <source>The server&apos;s presets are %1.</source>
        <translation>Presety serwera: %1.</translation>
    </message>
    <message>
        <source>This identity may change only some buckets. Name one of them with --bucket.</source>
        <translation>Ta tożsamość może zmieniać tylko niektóre buckety. Wskaż jeden z nich opcją --bucket.</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Nie można odczytać %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the most that Welkin opens.</source>
        <translation>Plik %1 ma ponad %2 MB, a większych Welkin nie otwiera.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1 from its name. Welkin opens %2.</source>
        <translation>Nie można rozpoznać formatu po nazwie %1. Welkin otwiera %2.</translation>
    </message>
    <message>
        <source>Under the name %1 this file could not be opened again. It needs a name such as %2.</source>
        <translation>Pod nazwą %1 tego pliku nie dałoby się ponownie otworzyć. Potrzebna jest nazwa w rodzaju %2.</translation>
    </message>
    <message>
        <source>This is not a text file: it holds a zero byte.</source>
        <translation>To nie jest plik tekstowy: zawiera bajt zerowy.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16, which the game cannot read. Save it as Windows-1250 or UTF-8.</source>
        <translation>Ten plik zapisano w UTF-16, którego gra nie czyta. Zapisz go w Windows-1250 lub UTF-8.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16. Save it as UTF-8.</source>
        <translation>Ten plik zapisano w UTF-16. Zapisz go w UTF-8.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2. The file on disk is unchanged.</source>
        <translation>Nie można zapisać %1: %2. Plik na dysku pozostał bez zmian.</translation>
    </message>
    <message>
        <source>Cannot save %1: the file is read-only.</source>
        <translation>Nie można zapisać %1: plik jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened.</source>
        <translation>Inny program zmienił plik %1 po jego otwarciu.</translation>
    </message>
    <message>
        <source>Another program has changed %1, so it was read again.</source>
        <translation>Inny program zmienił plik %1, więc wczytano go ponownie.</translation>
    </message>
    <message>
        <source>Written: %1.</source>
        <translation>Zapisano: %1.</translation>
    </message>
    <message>
        <source>Not written: %1.</source>
        <translation>Nie zapisano: %1.</translation>
    </message>
    <message>
        <source>Cannot keep a copy of your unsaved changes in %1, so a crash would lose them.</source>
        <translation>Nie można przechować kopii niezapisanych zmian w %1, więc w razie awarii przepadną.</translation>
    </message>
    <message>
        <source>%1 is one of this file&apos;s includes. Choose another name.</source>
        <translation>%1 jest jednym z plików dołączanych przez ten plik. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>%1 includes itself, directly or through another file. It is read once.</source>
        <translation>%1 dołącza sam siebie, bezpośrednio lub przez inny plik. Jest czytany raz.</translation>
    </message>
    <message>
        <source>Includes are nested more than %1 deep. This one is not read.</source>
        <translation>Zagnieżdżenie plików dołączanych przekracza %1. Ten nie jest czytany.</translation>
    </message>
    <message>
        <source>The includes add up to more than %1 files or %2 MB. The rest are not read.</source>
        <translation>Plików dołączanych jest łącznie więcej niż %1 albo mają ponad %2 MB. Reszta nie jest czytana.</translation>
    </message>
    <message>
        <source>This include has no closing &apos;end&apos; in lower case, so the game takes the rest of the file as its parameters.</source>
        <translation>Ten wpis include nie ma kończącego „end” małymi literami, więc gra bierze resztę pliku za jego parametry.</translation>
    </message>
    <message>
        <source>Only &apos;end&apos; in lower case closes an include. The game takes &apos;%1&apos; and what follows as parameters.</source>
        <translation>Wpis include kończy tylko „end” małymi literami. Gra bierze „%1” i dalszy tekst za parametry.</translation>
    </message>
    <message>
        <source>Inside a weather section the game knows &apos;include&apos; only in lower case, and skips this one.</source>
        <translation>W sekcji pogody gra rozpoznaje „include” tylko małymi literami, więc ten wpis pomija.</translation>
    </message>
    <message>
        <source>This weather section has no &apos;endweather&apos;, so the game takes the rest of the scenery as weather.</source>
        <translation>Ta sekcja pogody nie ma „endweather”, więc gra bierze resztę scenerii za pogodę.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; has no &apos;%2&apos;, so the game skips the rest of the scenery.</source>
        <translation>Temu „%1” brakuje „%2”, więc gra pomija resztę scenerii.</translation>
    </message>
    <message>
        <source>This quote is never closed, so the rest of the file becomes one word.</source>
        <translation>Ten cudzysłów nie jest zamknięty, więc reszta pliku staje się jednym słowem.</translation>
    </message>
    <message>
        <source>This comment is never closed, so it hides the rest of the file.</source>
        <translation>Ten komentarz nie jest zamknięty, więc ukrywa resztę pliku.</translation>
    </message>
    <message>
        <source>This line ends in a bare carriage return, which does not end a &apos;//&apos; comment, so the game skips the lines after it too.</source>
        <translation>Ten wiersz kończy się samym znakiem CR, który nie zamyka komentarza „//”, więc gra pomija też następne wiersze.</translation>
    </message>
    <message>
        <source>This &apos;endweather&apos; closes no section. Is the word &apos;weather&apos; above it misspelt or commented out?</source>
        <translation>To „endweather” nie zamyka żadnej sekcji. Czy słowo „weather” powyżej ma literówkę albo jest w komentarzu?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a decimal comma, which the game does not read. Write &apos;%2&apos;.</source>
        <translation>„%1” ma przecinek dziesiętny, którego gra nie czyta. Wpisz „%2”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number. Write digits only, without a unit.</source>
        <translation>„%1” nie jest liczbą. Wpisz same cyfry, bez jednostki.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value here.</source>
        <translation>„%1” wymaga tu wartości.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no weather entry. The game skips it.</source>
        <translation>„%1” nie jest wpisem pogody. Gra to pomija.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a no-break space, so the game reads it as one word. Use an ordinary space.</source>
        <translation>„%1” zawiera twardą spację, więc gra czyta to jako jedno słowo. Użyj zwykłej spacji.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no cloud genus. The game leaves this layer out.</source>
        <translation>„%1” nie jest rodzajem chmur. Gra pomija tę warstwę.</translation>
    </message>
    <message>
        <source>%1 is outside %2 to %3. The game holds it to that range.</source>
        <translation>%1 wykracza poza zakres od %2 do %3. Gra ogranicza wartość do tego zakresu.</translation>
    </message>
    <message>
        <source>There are %1 cloud layers. The game keeps the four that cover most.</source>
        <translation>Liczba warstw chmur wynosi %1. Gra zachowuje cztery o największym pokryciu.</translation>
    </message>
    <message>
        <source>&apos;transition&apos; works only in the text of a memory cell.</source>
        <translation>„transition” działa tylko w tekście komórki pamięci.</translation>
    </message>
    <message>
        <source>The game no longer loads the model of a &apos;sky&apos; section: the clouds come from the weather.</source>
        <translation>Gra nie wczytuje już modelu z sekcji „sky”: chmury wynikają z pogody.</translation>
    </message>
    <message>
        <source>&apos;atmo&apos; needs eight values. The game takes this &apos;endatmo&apos; as one of them and reads on.</source>
        <translation>„atmo” wymaga ośmiu wartości. Gra bierze to „endatmo” za jedną z nich i czyta dalej.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time of day. Write hours and minutes, as in 6:25.</source>
        <translation>„%1” nie jest godziną. Wpisz godziny i minuty, np. 6:25.</translation>
    </message>
    <message>
        <source>The game reads this report after the entries above it, not first. It will show: %1.</source>
        <translation>Gra czyta tę depeszę po wpisach nad nią, a nie jako pierwszą. Pokaże: %1.</translation>
    </message>
    <message>
        <source>Without quotes the game takes only the first word as the report. It will show: %1.</source>
        <translation>Bez cudzysłowu gra bierze za depeszę tylko pierwsze słowo. Pokaże: %1.</translation>
    </message>
    <message>
        <source>Outside quotes &apos;//&apos; starts a comment, so the game loses the rest of this line.</source>
        <translation>Poza cudzysłowem „//” zaczyna komentarz, więc gra gubi resztę tego wiersza.</translation>
    </message>
    <message>
        <source>Nothing in &apos;%1&apos; is a group of a weather report, so it changes nothing.</source>
        <translation>Nic w „%1” nie jest grupą depeszy METAR, więc tekst niczego nie zmienia.</translation>
    </message>
    <message>
        <source>The game drops the cloud layer &apos;%1&apos;, whose amount or base was not measured.</source>
        <translation>Gra odrzuca warstwę chmur „%1”, której wielkości lub podstawy nie zmierzono.</translation>
    </message>
    <message>
        <source>The game keeps four layers, and with &apos;%1&apos; among them it drops the storm or towering cloud.</source>
        <translation>Gra zachowuje cztery warstwy, a mając wśród nich „%1”, odrzuca chmurę burzową lub wypiętrzoną.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an airfield&apos;s colour code, but the game reads it as snowfall.</source>
        <translation>„%1” to kod barwny lotniska, ale gra czyta go jako opad śniegu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no weather code, but the game reads its first letters as one.</source>
        <translation>„%1” nie jest kodem zjawiska, ale gra tak odczytuje jego pierwsze litery.</translation>
    </message>
    <message>
        <source>The game ignores the visibility &apos;%1&apos; because of its &apos;NDV&apos;.</source>
        <translation>Gra pomija widzialność „%1” z powodu „NDV”.</translation>
    </message>
    <message>
        <source>The game ignores &apos;%1&apos;, although it is the only visibility given.</source>
        <translation>Gra pomija „%1”, choć to jedyna podana widzialność.</translation>
    </message>
    <message>
        <source>The game ignores the visibility &apos;%1&apos;, as it knows only metres and miles.</source>
        <translation>Gra pomija widzialność „%1”, bo zna tylko metry i mile.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a minimum or a trend, but the game will show it in place of the prevailing value.</source>
        <translation>„%1” to minimum lub trend, ale gra pokaże to zamiast wartości przeważającej.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is snow raised from the ground, but the game will show snowfall.</source>
        <translation>„%1” to zamieć, czyli śnieg unoszony z ziemi, ale gra pokaże opad śniegu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a forecast or a remark, but the game will show it as the present weather.</source>
        <translation>„%1” to prognoza lub uwaga, ale gra pokaże to jako pogodę bieżącą.</translation>
    </message>
    <message>
        <source>The game ignores the wind speed of &apos;%1&apos;, whose direction was not measured.</source>
        <translation>Gra pomija prędkość wiatru z „%1”, bo nie zmierzono jego kierunku.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the station, but the game reads it as a weather code.</source>
        <translation>„%1” to stacja, ale gra czyta to jako kod zjawiska.</translation>
    </message>
    <message>
        <source>The game skips &apos;%1&apos;: it takes any four letters at the start as the station.</source>
        <translation>Gra pomija „%1”: dowolne cztery litery na początku bierze za stację.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hail in mild air, but the game will show snow.</source>
        <translation>„%1” to grad w ciepłym powietrzu, ale gra pokaże śnieg.</translation>
    </message>
    <message>
        <source>The game turns &apos;%1&apos; into ground fog that is as clear inside as the reported visibility, so little of it will show.</source>
        <translation>Gra zamienia „%1” w mgłę przyziemną o widzialności równej podanej w depeszy, więc będzie ją ledwo widać.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is only a bound, but it is taken as the exact visibility.</source>
        <translation>„%1” to tylko granica, ale jest przyjmowana za dokładną widzialność.</translation>
    </message>
    <message>
        <source>The game parts words at underscores only within a report, so it misreads &apos;%1&apos;. Use commas.</source>
        <translation>Gra dzieli słowa na podkreśleniach tylko w depeszy, więc źle odczytuje „%1”. Użyj przecinków.</translation>
    </message>
    <message>
        <source>The game refuses &apos;%1&apos;: it is neither a report nor a list of weather entries.</source>
        <translation>Gra odrzuca „%1”: nie jest to ani depesza, ani lista wpisów pogody.</translation>
    </message>
    <message>
        <source>The game fades all layers out and then in for this change, so its sky is empty halfway.</source>
        <translation>Przy tej zmianie gra wygasza wszystkie warstwy, a potem wprowadza nowe, więc w połowie niebo jest puste.</translation>
    </message>
    <message>
        <source>This is not valid JSON: expected %1.</source>
        <translation>To nie jest poprawny JSON: oczekiwano %1.</translation>
    </message>
    <message>
        <source>JSON has no comments. Take this one out, or make it a key of your own, which is kept.</source>
        <translation>W formacie JSON nie ma komentarzy. Usuń ten albo zamień go we własny klucz, który zostanie zachowany.</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last value.</source>
        <translation>JSON nie dopuszcza przecinka po ostatniej wartości.</translation>
    </message>
    <message>
        <source>This string is not valid JSON. It needs a closing quote on the same line, valid escapes, and UTF-8.</source>
        <translation>Ten napis nie jest poprawny w formacie JSON. Wymaga cudzysłowu zamykającego w tym samym wierszu, poprawnych sekwencji ucieczki i UTF-8.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep.</source>
        <translation>Zagnieżdżenie wartości przekracza %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice. The later one counts.</source>
        <translation>„%1” podano dwa razy. Liczy się późniejsza wartość.</translation>
    </message>
    <message>
        <source>A .welkin file starts with its version: &quot;welkin&quot;: 1.</source>
        <translation>Plik .welkin zaczyna się od wersji: &quot;welkin&quot;: 1.</translation>
    </message>
    <message>
        <source>This file has format version %1, from a newer Welkin. It is left as it is.</source>
        <translation>Ten plik ma format w wersji %1, z nowszego Welkina. Pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be this. Write a value such as %2.</source>
        <translation>„%1” nie może mieć takiej wartości. Wpisz na przykład %2.</translation>
    </message>
    <message>
        <source>This is not valid TypeScript: &apos;%1&apos; was not expected here.</source>
        <translation>To nie jest poprawny TypeScript: nie oczekiwano tu „%1”.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; is never closed.</source>
        <translation>To „%1” nie jest zamknięte.</translation>
    </message>
    <message>
        <source>The constant &apos;%1&apos; is defined by itself.</source>
        <translation>Stała „%1” jest zdefiniowana przez samą siebie.</translation>
    </message>
    <message>
        <source>There are more values here than Welkin reads, counting each use of a constant or an include.</source>
        <translation>Jest tu więcej wartości, niż Welkin czyta, licząc każde użycie stałej lub pliku dołączanego.</translation>
    </message>
    <message>
        <source>Cannot find &apos;%1&apos; in the file that it is imported from.</source>
        <translation>Nie znaleziono „%1” w pliku, z którego pochodzi import.</translation>
    </message>
    <message>
        <source>Cannot read the script %1, so the preview goes without it.</source>
        <translation>Nie można odczytać skryptu %1, więc podgląd go pomija.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no fixed value: it depends on &apos;%2&apos;, which is known only when the game runs.</source>
        <translation>„%1” nie ma stałej wartości: zależy od „%2”, co jest znane dopiero w uruchomionej grze.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing here.</source>
        <translation>Brakuje tu „%1”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be greater than 0.</source>
        <translation>Wartość „%1” musi być większa od 0.</translation>
    </message>
    <message>
        <source>A DayClock needs at least one key.</source>
        <translation>DayClock wymaga co najmniej jednego klucza.</translation>
    </message>
    <message>
        <source>The colour jumps at midnight: the first and the last key differ, and nothing blends across 00:00.</source>
        <translation>Kolor zmienia się skokowo o północy: pierwszy i ostatni klucz się różnią, a przez 00:00 nie ma płynnego przejścia.</translation>
    </message>
    <message>
        <source>The colour jumps at %1, where two different keys stand less than a minute of the day apart.</source>
        <translation>Kolor zmienia się skokowo o %1, gdzie dwa różne klucze dzieli mniej niż minuta doby.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is meant to be from %2 to %3. The engine takes it as it is.</source>
        <translation>Wartość „%1” powinna wynosić od %2 do %3. Silnik przyjmuje ją bez zmian.</translation>
    </message>
    <message>
        <source>This weight is negative. It is never rolled, and takes chances from the entries after it.</source>
        <translation>Ta waga jest ujemna. Wpis nigdy nie zostanie wylosowany i odbiera szanse następnym.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never be rolled here.</source>
        <translation>„%1” nigdy nie zostanie tu wylosowane.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never comes to &apos;%2&apos;: the sky &apos;%3&apos; decides its weather, and does not roll that kind.</source>
        <translation>„%1” nigdy nie wystąpi w „%2”: o tamtejszej pogodzie decyduje niebo „%3”, które nie losuje tego rodzaju.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in more than one sky. Only &apos;%2&apos; counts.</source>
        <translation>Miejsce „%1” należy do więcej niż jednego nieba. Liczy się tylko „%2”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no list of its own, so it gets no weather from this sky.</source>
        <translation>Miejsce „%1” nie ma własnej listy, więc nie dostaje pogody z tego nieba.</translation>
    </message>
    <message>
        <source>A fade is longer than half a slot, so weather that lasts one slot never reaches its strength.</source>
        <translation>Przenikanie trwa dłużej niż pół przedziału, więc pogoda trwająca jeden przedział nie osiąga swojego natężenia.</translation>
    </message>
    <message>
        <source>gradeAt holds a grade to %1, so this is laid weaker than it says.</source>
        <translation>gradeAt ogranicza korekcję barw do %1, więc ta jest nakładana słabiej, niż podano.</translation>
    </message>
    <message>
        <source>The WeatherLayer has no look for &apos;%1&apos;, so that weather draws nothing.</source>
        <translation>WeatherLayer nie ma wyglądu dla „%1”, więc ta pogoda nic nie rysuje.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is none of the painted kinds, and has no look here. It draws nothing until it gets one.</source>
        <translation>„%1” nie jest żadnym z malowanych rodzajów i nie ma tu wyglądu. Dopóki go nie dostanie, nic nie rysuje.</translation>
    </message>
    <message>
        <source>This prop never moves: at wind %1 it reaches less than half a pixel. Raise &apos;amp&apos;, or give the air a &apos;minReach&apos;.</source>
        <translation>Ten rekwizyt nigdy się nie rusza: przy wietrze %1 wychyla się o mniej niż pół piksela. Zwiększ „amp” albo nadaj powietrzu „minReach”.</translation>
    </message>
    <message>
        <source>This prop stands still until the wind is %1. Raise &apos;amp&apos;, or give the air a &apos;minReach&apos;.</source>
        <translation>Ten rekwizyt stoi nieruchomo, dopóki wiatr nie osiągnie %1. Zwiększ „amp” albo nadaj powietrzu „minReach”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be a value such as %2. The preview goes without it.</source>
        <translation>„%1” powinno mieć wartość w rodzaju %2. Podgląd to pomija.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be from %2 to %3. The preview holds it to that.</source>
        <translation>Wartość „%1” powinna wynosić od %2 do %3. Podgląd ogranicza ją do tego zakresu.</translation>
    </message>
    <message>
        <source>This is not valid Lua: &apos;%1&apos; was not expected here.</source>
        <translation>To nie jest poprawny kod Lua: nie oczekiwano tu „%1”.</translation>
    </message>
    <message>
        <source>This number has no name. If it is the rest of a fraction, write a point in place of the comma.</source>
        <translation>Ta liczba nie ma nazwy. Jeśli to dalsza część ułamka, wpisz kropkę zamiast przecinka.</translation>
    </message>
    <message>
        <source>This file gives Open77WeatherConfig no table, so it is not the weather resource&apos;s configuration.</source>
        <translation>Ten plik nie przypisuje tabeli do Open77WeatherConfig, więc nie jest konfiguracją zasobu pogody.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is worked out when the server runs. Welkin does not run the file, so it needs a plain value here.</source>
        <translation>Wartość „%1” jest obliczana podczas pracy serwera. Welkin nie uruchamia pliku, więc potrzebuje tu zwykłej wartości.</translation>
    </message>
    <message>
        <source>There has to be at least one preset.</source>
        <translation>Musi istnieć co najmniej jeden preset.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a preset: a command takes a name as one word.</source>
        <translation>„%1” nie może być nazwą presetu: polecenie przyjmuje nazwę jako jedno słowo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already names another preset, and letter case does not tell them apart.</source>
        <translation>„%1” to już nazwa innego presetu, a wielkość liter ich nie rozróżnia.</translation>
    </message>
    <message>
        <source>&apos;minSeconds&apos; is greater than &apos;maxSeconds&apos;.</source>
        <translation>„minSeconds” jest większe niż „maxSeconds”.</translation>
    </message>
    <message>
        <source>The alias &apos;%1&apos; leads to &apos;%2&apos;, which is no preset.</source>
        <translation>Alias „%1” wskazuje „%2”, a takiego presetu nie ma.</translation>
    </message>
    <message>
        <source>There is no preset &apos;%1&apos;, so this look is not used.</source>
        <translation>Nie ma presetu „%1”, więc ten wygląd nie jest używany.</translation>
    </message>
    <message>
        <source>The game&apos;s own clock runs at rate 8. With this setting, every player&apos;s world jumps in time every %1 s.</source>
        <translation>Własny zegar gry ma tempo 8. Przy tym ustawieniu świat każdego gracza przeskakuje w czasie co %1 s.</translation>
    </message>
    <message>
        <source>This looks like a secret. Every player downloads this file, comments included: move it to a server script, and change it.</source>
        <translation>To wygląda na hasło lub tajny klucz. Ten plik pobiera każdy gracz, razem z komentarzami: przenieś tę wartość do skryptu serwera i ją zmień.</translation>
    </message>
    <message>
        <source>This file has no %1.</source>
        <translation>W tym pliku brak: %1.</translation>
    </message>
    <message>
        <source>The table has no place &apos;%1&apos;, so that has no weather. Its places are: %2.</source>
        <translation>W tabeli nie ma miejsca „%1”, więc nie ma ono pogody. Miejsca w tabeli: %2.</translation>
    </message>
    <message>
        <source>This kind of file has no weather section.</source>
        <translation>Plik tego rodzaju nie ma sekcji pogody.</translation>
    </message>
    <message>
        <source>%1 exists already. --force replaces it.</source>
        <translation>Plik %1 już istnieje. Opcja --force go zastępuje.</translation>
    </message>
    <message>
        <source>%1 cannot hold this, so it is left behind: %2.</source>
        <translation>%1 nie może tego przechować, więc pominięto: %2.</translation>
    </message>
    <message>
        <source>There is no preset &apos;%1&apos;. There are: %2.</source>
        <translation>Nie ma presetu „%1”. Dostępne są: %2.</translation>
    </message>
    <message>
        <source>This is not a Moment that Welkin can read: &apos;%1&apos; is missing or wrong.</source>
        <translation>Welkin nie może odczytać tego Momentu: brakuje „%1” albo ma błędną wartość.</translation>
    </message>
    <message>
        <source>This Moment is of version %1, from a newer Welkin.</source>
        <translation>Ten Moment ma wersję %1, z nowszego Welkina.</translation>
    </message>
    <message>
        <source>%1 carries no Moment: Welkin did not save it, or another program has saved it since.</source>
        <translation>%1 nie zawiera Momentu: nie zapisał go Welkin albo zapisał go potem inny program.</translation>
    </message>
    <message>
        <source>Cannot read the picture %1, so the preview goes without it.</source>
        <translation>Nie można odczytać obrazu %1, więc podgląd go pomija.</translation>
    </message>
    <message>
        <source>%1 is not the picture that this Moment was saved with, so the view differs.</source>
        <translation>%1 nie jest obrazem, z którym zapisano ten Moment, więc widok się różni.</translation>
    </message>
    <message>
        <source>The picture %1 has a side of more than %2 pixels, so the preview goes without it.</source>
        <translation>Obraz %1 ma bok dłuższy niż %2 px, więc podgląd go pomija.</translation>
    </message>
    <message>
        <source>There is no phase &apos;%1&apos;. There are: %2.</source>
        <translation>Nie ma fazy „%1”. Dostępne są: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be from %2 to %3.</source>
        <translation>Wartość „%1” musi wynosić od %2 do %3.</translation>
    </message>
    <message>
        <source>The game draws at most four cloud layers. Remove one first.</source>
        <translation>Gra rysuje najwyżej cztery warstwy chmur. Najpierw usuń jedną.</translation>
    </message>
    <message>
        <source>There is no cloud layer %1. They count from 0, lowest first.</source>
        <translation>Nie ma warstwy chmur %1. Numeruje się je od 0, od najniższej.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nothing that can be set in this file.</source>
        <translation>„%1” nie da się ustawić w tym pliku.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole weather entry.</source>
        <translation>„%1” nie jest pełnym wpisem pogody.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given too few or too many values.</source>
        <translation>Dla „%1” podano za mało lub za dużo wartości.</translation>
    </message>
    <message>
        <source>%1 cannot hold &apos;%2&apos;.</source>
        <translation>W %1 nie da się zapisać „%2”.</translation>
    </message>
    <message>
        <source>%1 cannot hold &apos;%2&apos;, so nothing was inserted at %3.</source>
        <translation>W %1 nie da się zapisać „%2”, więc niczego nie wstawiono (%3).</translation>
    </message>
    <message>
        <source>The weather section cancels &apos;atmo&apos;: the overcast and the fog range are worked out from it.</source>
        <translation>Sekcja pogody unieważnia „atmo”: zachmurzenie i zasięg mgły są z niej wyliczane.</translation>
    </message>
    <message>
        <source>&apos;scenario.time.current&apos; makes the game start at the computer&apos;s time, whatever &apos;time&apos; says.</source>
        <translation>„scenario.time.current” sprawia, że gra startuje o godzinie z komputera, niezależnie od „time”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from a report or an include, and no entry can take it away.</source>
        <translation>„%1” pochodzi z depeszy lub pliku dołączanego i żaden wpis nie może tego usunąć.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is spread in from elsewhere. Change it in the text, where it is written.</source>
        <translation>„%1” jest rozwijane z innego miejsca. Zmień to w tekście, tam gdzie jest zapisane.</translation>
    </message>
    <message>
        <source>There is a &apos;%1&apos; here already.</source>
        <translation>„%1” już tu jest.</translation>
    </message>
    <message>
        <source>This comes from %1, which other files may share. Open or unlock that file to edit it.</source>
        <translation>To pochodzi z pliku %1, z którego mogą korzystać też inne. Aby to edytować, otwórz go lub odblokuj.</translation>
    </message>
    <message>
        <source>Nothing was changed: the error on this line has to be put right first.</source>
        <translation>Niczego nie zmieniono: najpierw trzeba poprawić błąd w tym wierszu.</translation>
    </message>
    <message>
        <source>Nothing was changed: written here, this would not read back as asked, or would move &apos;%1&apos;.</source>
        <translation>Niczego nie zmieniono: zapisana tutaj wartość zostałaby odczytana inaczej albo zmieniłaby „%1”.</translation>
    </message>
    <message>
        <source>Nothing was inserted: this file is being read as %1, but is saved in another encoding, and would then hold two. Choose its encoding under File &gt; Read Text As.</source>
        <translation>Niczego nie wstawiono: ten plik jest czytany jako %1, ale zapisano go w innym kodowaniu, więc zawierałby dwa. Wybierz jego kodowanie w menu Plik &gt; Kodowanie tekstu.</translation>
    </message>
    <message>
        <source>Only a colon separates hours and minutes here, so the game reads &apos;%1&apos; as %2.</source>
        <translation>Godziny od minut oddziela tu tylko dwukropek, więc gra czyta „%1” jako %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no effect: the game heeds it only above &apos;time&apos;, or without one above &apos;FirstInit&apos;.</source>
        <translation>„%1” nie ma skutku: gra uwzględnia to tylko powyżej „time”, a gdy go nie ma, powyżej „FirstInit”.</translation>
    </message>
    <message>
        <source>The game skips &apos;%1&apos; here. It belongs between &apos;weather&apos; and &apos;endweather&apos;.</source>
        <translation>Gra pomija tu „%1”. Jego miejsce jest między „weather” a „endweather”.</translation>
    </message>
    <message>
        <source>The game skips &apos;%1&apos; here. It belongs between &apos;config&apos; and &apos;endconfig&apos;.</source>
        <translation>Gra pomija tu „%1”. Jego miejsce jest między „config” a „endconfig”.</translation>
    </message>
    <message>
        <source>The game never finishes loading this scenery: after its cell, the event &apos;%1&apos; needs one word of text and two values, and then &apos;endevent&apos;.</source>
        <translation>Gra nigdy nie skończy wczytywać tej scenerii: zdarzenie „%1” wymaga po swojej komórce jednego słowa tekstu i dwóch wartości, a potem „endevent”.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; has no &apos;endevent&apos;, so the game takes the weather event below it for a part of it.</source>
        <translation>Zdarzenie „%1” nie ma „endevent”, więc gra bierze zdarzenie pogodowe poniżej za jego część.</translation>
    </message>
    <message>
        <source>The game knows no event of the type &apos;%1&apos;, and skips it. &apos;updatevalues&apos; sets a cell.</source>
        <translation>Gra nie zna zdarzenia typu „%1” i je pomija. Komórkę ustawia „updatevalues”.</translation>
    </message>
    <message>
        <source>There is no memory cell &apos;%1&apos; above &apos;FirstInit&apos;, so the game disables this event.</source>
        <translation>Powyżej „FirstInit” nie ma komórki pamięci „%1”, więc gra wyłącza to zdarzenie.</translation>
    </message>
    <message>
        <source>Nothing sets off the event &apos;%1&apos;, so the game never runs it. With a negative delay it runs that many seconds after the start.</source>
        <translation>Nic nie wyzwala zdarzenia „%1”, więc gra nigdy go nie wykona. Z ujemnym opóźnieniem wykonuje się ono tyle sekund po starcie.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; stands below &apos;FirstInit&apos;, so the game never ties it to its cell, and it does nothing.</source>
        <translation>Zdarzenie „%1” stoi poniżej „FirstInit”, więc gra nie wiąże go z jego komórką i nic ono nie robi.</translation>
    </message>
    <message>
        <source>What would set off the event &apos;%1&apos; stands below &apos;FirstInit&apos;, so the game never runs it.</source>
        <translation>To, co wyzwalałoby zdarzenie „%1”, stoi poniżej „FirstInit”, więc gra nigdy go nie wykona.</translation>
    </message>
    <message>
        <source>Several events are named &apos;%1&apos;. The game disables one of them, and the others may run at its time or never.</source>
        <translation>Kilka zdarzeń nazywa się „%1”. Gra wyłącza jedno z nich, a pozostałe mogą wykonać się w jego czasie albo wcale.</translation>
    </message>
    <message>
        <source>The game ignores the event &apos;%1&apos;, because its name begins with &apos;none_&apos;.</source>
        <translation>Gra ignoruje zdarzenie „%1”, bo jego nazwa zaczyna się od „none_”.</translation>
    </message>
    <message>
        <source>Without a delay, the game runs &apos;%1&apos; while it is still loading, and nothing is added.</source>
        <translation>Bez opóźnienia gra wykonuje „%1” jeszcze podczas wczytywania i nic nie zostaje dodane.</translation>
    </message>
    <message>
        <source>&apos;%2&apos; writes the same cell in the same frame, so the game never sees the text of &apos;%1&apos;.</source>
        <translation>„%2” zapisuje tę samą komórkę w tej samej klatce, więc gra nigdy nie widzi tekstu zdarzenia „%1”.</translation>
    </message>
    <message>
        <source>A launcher takes its time as hours and minutes in one number, such as 0850, so the game misreads &apos;%1&apos;.</source>
        <translation>Wyzwalacz przyjmuje czas jako godziny i minuty w jednej liczbie, np. 0850, więc gra błędnie czyta „%1”.</translation>
    </message>
    <message>
        <source>The game runs &apos;%1&apos; at random, %2 to %3 s after the start. Welkin takes the middle.</source>
        <translation>Gra wykonuje „%1” losowo, od %2 do %3 s po starcie. Welkin przyjmuje środek.</translation>
    </message>
    <message>
        <source>The events repeat too often to follow: the timeline shows their repeats for the first %1 min.</source>
        <translation>Zdarzenia powtarzają się zbyt często, by je śledzić: oś czasu pokazuje ich powtórzenia przez pierwsze %1 min.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; copies its weather from another cell, which only the running game knows. The timeline leaves it out.</source>
        <translation>Zdarzenie „%1” kopiuje pogodę z innej komórki, którą zna tylko działająca gra. Oś czasu je pomija.</translation>
    </message>
    <message>
        <source>A train or a part of the track sets off &apos;%1&apos;, at no known time. The timeline leaves that out.</source>
        <translation>„%1” jest wyzwalane przez pociąg lub element toru, w nieznanym czasie. Oś czasu to pomija.</translation>
    </message>
    <message>
        <source>The player sets off &apos;%1&apos; with a key, a click or the radio, at no known time. The timeline leaves that out.</source>
        <translation>Gracz wyzwala „%1” klawiszem, kliknięciem lub przez radio, w nieznanym czasie. Oś czasu to pomija.</translation>
    </message>
    <message>
        <source>The launcher of &apos;%1&apos; works only while the camera is near it, so it has no known time. The timeline leaves that out.</source>
        <translation>Wyzwalacz zdarzenia „%1” działa tylko wtedy, gdy kamera jest blisko, więc czas nie jest znany. Oś czasu to pomija.</translation>
    </message>
    <message>
        <source>A condition decides whether &apos;%1&apos; runs, so it has no known time. The timeline leaves that out.</source>
        <translation>O wykonaniu „%1” decyduje warunek, więc czas nie jest znany. Oś czasu to pomija.</translation>
    </message>
    <message>
        <source>Only a Lua script can set off &apos;%1&apos;, at no known time. The timeline leaves that out.</source>
        <translation>Tylko skrypt Lua może wyzwolić „%1”, w nieznanym czasie. Oś czasu to pomija.</translation>
    </message>
    <message>
        <source>Only a scenery that includes this file can set off &apos;%1&apos;, so it has no known time. The timeline leaves that out.</source>
        <translation>Tylko sceneria, która dołącza ten plik, może wyzwolić „%1”, więc czas nie jest znany. Oś czasu to pomija.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-8 without a byte-order mark, so it is read as %1 and its accented letters are garbled. Add the mark to have it read as UTF-8.</source>
        <translation>Ten plik zapisano w UTF-8 bez znacznika BOM, więc jest czytany jako %1, a jego znaki diakrytyczne są zniekształcone. Dodaj znacznik, aby był czytany jako UTF-8.</translation>
    </message>
    <message>
        <source>Cannot save %1 while another program has it open for writing. The file on disk is unchanged.</source>
        <translation>Nie można zapisać %1, dopóki inny program ma go otwartego do zapisu. Plik na dysku pozostał bez zmian.</translation>
    </message>
    <message>
        <source>This file has been repaired.</source>
        <translation>Ten plik został naprawiony.</translation>
    </message>
    <message>
        <source>%1 is one of the files that this is made from. Choose another name.</source>
        <translation>%1 to jeden z plików, z których to powstaje. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>Lua allows no more than 200 local variables in a function or a file.</source>
        <translation>Lua dopuszcza najwyżej 200 zmiennych lokalnych w funkcji lub pliku.</translation>
    </message>
    <message>
        <source>Lua stops here with an error, so the server cannot load this file. Look for a value that is nil or of the wrong type.</source>
        <translation>Lua zatrzymuje się tu z błędem, więc serwer nie może wczytać tego pliku. Poszukaj wartości, która jest nil lub ma zły typ.</translation>
    </message>
    <message>
        <source>This code never ends, or takes more steps than Welkin follows.</source>
        <translation>Ten kod nigdy się nie kończy albo ma więcej kroków, niż Welkin śledzi.</translation>
    </message>
    <message>
        <source>Welkin cannot tell what this code does without running it. Write the settings in a plainer way.</source>
        <translation>Welkin nie potrafi ustalić, co robi ten kod, bez jego uruchomienia. Zapisz ustawienia prościej.</translation>
    </message>
    <message>
        <source>Open77WeatherConfig is a local variable here, so the weather resource cannot see it. Leave out &apos;local&apos;.</source>
        <translation>Open77WeatherConfig jest tu zmienną lokalną, więc zasób pogody jej nie widzi. Usuń „local”.</translation>
    </message>
    <message>
        <source>Nothing reads &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation>Nic nie czyta „%1”. Czy chodziło o „%2”?</translation>
    </message>
    <message>
        <source>Open77&apos;s weather resource has no default for what is left out here: %1. Welkin uses the values that Open77 ships.</source>
        <translation>Zasób pogody Open77 nie ma wartości domyślnych dla tego, co tu pominięto: %1. Welkin używa wartości dostarczanych z Open77.</translation>
    </message>
    <message>
        <source>The alias &apos;%1&apos; does not work on an Open77 server, which needs &apos;%2&apos; in lower case: &apos;%3&apos;.</source>
        <translation>Alias „%1” nie działa na serwerze Open77, który wymaga zapisu „%2” małymi literami: „%3”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also the engine name of a later preset, so the server takes that one for it.</source>
        <translation>„%1” to także nazwa w silniku jednego z dalszych presetów, więc serwer wybiera tamten.</translation>
    </message>
    <message>
        <source>When an Open77 server reloads a file with another protocol, it drops every bucket&apos;s time and weather.</source>
        <translation>Gdy serwer Open77 wczytuje ponownie plik z innym protokołem, porzuca czas i pogodę każdego bucketu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a pressure, a date or a time, but the game reads it as the visibility.</source>
        <translation>„%1” to ciśnienie, data lub godzina, ale gra czyta to jako widzialność.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no temperature, but the game reads it as one.</source>
        <translation>„%1” nie jest temperaturą, ale gra tak to czyta.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken to mean &apos;%2&apos;. The game may skip or misread it as it is written.</source>
        <translation>Przyjęto, że „%1” oznacza „%2”. W obecnym zapisie gra może to pominąć lub źle odczytać.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is misspelt, and would add nothing to the present weather. It is left out.</source>
        <translation>„%1” ma błędną pisownię i nie wniosłoby nic do pogody bieżącej. Zostaje pominięte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no group of a weather report, and its meaning is not plain. The game may skip or misread it: correct it, or remove it.</source>
        <translation>„%1” nie jest grupą depeszy, a jego znaczenie jest niejasne. Gra może to pominąć lub źle odczytać: popraw to albo usuń.</translation>
    </message>
    <message>
        <source>Another report begins at &apos;%1&apos;. The game takes one at a time, and would drop or mix the others: keep only one.</source>
        <translation>Od „%1” zaczyna się kolejna depesza. Gra przyjmuje jedną naraz, a pozostałe by pominęła lub pomieszała: zostaw tylko jedną.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was left out of the report, so that the game shows the weather that was observed.</source>
        <translation>Pominięto „%1” w depeszy, aby gra pokazała zaobserwowaną pogodę.</translation>
    </message>
    <message>
        <source>Cannot read the include %1, so the game passes over it. If it belongs to the game, point Welkin at the game&apos;s scenery folder, in the File menu or with --scenery.</source>
        <translation>Nie można odczytać pliku dołączanego %1, więc gra go pomija. Jeśli należy do gry, wskaż programowi Welkin folder scenerii gry, w menu Plik lub opcją --scenery.</translation>
    </message>
    <message>
        <source>Cannot read %1 includes, so the game passes over them: %2. If they belong to the game, point Welkin at the game&apos;s scenery folder, in the File menu or with --scenery.</source>
        <translation>Nie można odczytać %1 plików dołączanych, więc gra je pomija: %2. Jeśli należą do gry, wskaż programowi Welkin folder scenerii gry, w menu Plik lub opcją --scenery.</translation>
    </message>
    <message>
        <source>Welkin cannot work out &apos;%1&apos;, so it can neither show nor check what depends on it. Write a plain value or a constant here.</source>
        <translation>Welkin nie potrafi obliczyć „%1”, więc nie może pokazać ani sprawdzić tego, co od tego zależy. Wpisz tu zwykłą wartość lub stałą.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes a value after it is defined, so Welkin does not know what the game has. Write the final value in the definition.</source>
        <translation>„%1” zmienia wartość po jej zdefiniowaniu, więc Welkin nie wie, jaką ma gra. Wpisz ostateczną wartość w definicji.</translation>
    </message>
    <message>
        <source>Welkin cannot see whether &apos;%1&apos; changes the object that it is given, and shows the values as written. Give it a copy, or mark the object &apos;as const&apos;.</source>
        <translation>Welkin nie widzi, czy „%1” zmienia otrzymany obiekt, i pokazuje wartości tak, jak je zapisano. Przekaż kopię albo oznacz obiekt jako „as const”.</translation>
    </message>
    <message>
        <source>Welkin cannot tell what the code from here on changes, and shows the values as written.</source>
        <translation>Welkin nie potrafi ustalić, co zmienia kod od tego miejsca, i pokazuje wartości tak, jak je zapisano.</translation>
    </message>
    <message>
        <source>Only newer versions of MaSzyna know &apos;%1&apos;. Older ones skip it.</source>
        <translation>Tylko nowsze wersje MaSzyny znają „%1”. Starsze to pomijają.</translation>
    </message>
    <message>
        <source>Newer versions of MaSzyna generate this day from the place and the month, in place of all that is set above it. Welkin shows an example.</source>
        <translation>Nowsze wersje MaSzyny generują ten dzień na podstawie miejsca i miesiąca, zamiast wszystkiego, co ustawiono powyżej. Welkin pokazuje przykład.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no kind of climate, so the game skips this entry. The kinds are: %2.</source>
        <translation>„%1” nie jest rodzajem klimatu, więc gra pomija ten wpis. Rodzaje to: %2.</translation>
    </message>
    <message>
        <source>The game takes this &apos;precipitation&apos; for the next entry, and generates a typical day. For steady rain or snow, write &apos;climate overcast precipitation auto&apos;.</source>
        <translation>Gra bierze to „precipitation” za następny wpis i generuje typowy dzień. Aby uzyskać ciągły deszcz lub śnieg, wpisz „climate overcast precipitation auto”.</translation>
    </message>
    <message>
        <source>The weather section cancels &apos;atmo&apos;. Builds of the game without weather sections still use it, and the fix keeps it in step for them.</source>
        <translation>Sekcja pogody unieważnia „atmo”. Wersje gry bez sekcji pogody nadal go używają, a poprawka synchronizuje je dla nich.</translation>
    </message>
    <message>
        <source>This edit added a weather section. Builds of the game without weather sections show no change, and in the others the starter&apos;s fog and overcast choices stop working. To serve the older builds too, tick &apos;Keep atmo in step&apos; in the Weather panel, or use &apos;welkin set FILE keepatmo yes&apos;.</source>
        <translation>Ta edycja dodała sekcję pogody. Wersje gry bez sekcji pogody nie pokażą zmiany, a w pozostałych przestaje działać wybór mgły i zachmurzenia w starterze. Aby obsłużyć też starsze wersje, zaznacz „Synchronizuj atmo” w panelu Pogoda lub użyj „welkin set FILE keepatmo yes”.</translation>
    </message>
    <message>
        <source>This &apos;atmo&apos; is marked to be kept in step, but the weather section has changed. Builds of the game without weather sections will show the old weather.</source>
        <translation>To „atmo” jest oznaczone do synchronizacji, ale sekcja pogody się zmieniła. Wersje gry bez sekcji pogody pokażą dawną pogodę.</translation>
    </message>
    <message>
        <source>This scenery has no weather section yet, so every build of the game goes by &apos;atmo&apos;.</source>
        <translation>Ta sceneria nie ma jeszcze sekcji pogody, więc każda wersja gry kieruje się „atmo”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes &apos;yes&apos; or &apos;no&apos;.</source>
        <translation>„%1” przyjmuje „yes” lub „no”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is shared (%2), so its source was left alone and the new value was written where it is used. To change it for all its users, choose Change Everywhere, or --everywhere on the command line.</source>
        <translation>Wartość „%1” jest współdzielona (%2), więc jej źródło zostało bez zmian, a nową wartość wpisano w miejscu użycia. Aby zmienić ją we wszystkich miejscach, wybierz Zmień wszędzie, a w wierszu poleceń --everywhere.</translation>
    </message>
    <message>
        <source>Nothing was changed: &apos;%1&apos; is shared (%2). To change it for all its users, choose Change Everywhere, or --everywhere on the command line.</source>
        <translation>Niczego nie zmieniono: wartość „%1” jest współdzielona (%2). Aby zmienić ją we wszystkich miejscach, wybierz Zmień wszędzie, a w wierszu poleceń --everywhere.</translation>
    </message>
    <message>
        <source>That changed &apos;%1&apos; for all its users (%2).</source>
        <translation>To zmieniło „%1” we wszystkich miejscach użycia (%2).</translation>
    </message>
    <message>
        <source>Welkin does not know the value of &apos;%1&apos;, so it cannot set it. Change it in the text.</source>
        <translation>Welkin nie zna wartości „%1”, więc nie może jej ustawić. Zmień ją w tekście.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Brakuje na to pamięci.</translation>
    </message>
    <message>
        <source>Welkin could not finish this: %1</source>
        <translation>Welkin nie zdołał tego dokończyć: %1</translation>
    </message>
    <message>
        <source>other files</source>
        <translation>inne pliki</translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like &apos;%2&apos;. The game takes it, and the values after it, for a part of the report.</source>
        <translation>„%1” wygląda jak „%2”. Gra bierze to słowo i wartości po nim za część depeszy.</translation>
    </message>
    <message>
        <source>Only an include that is missing here could set off &apos;%1&apos;, so it has no known time. The timeline leaves that out.</source>
        <translation>Tylko dołączany plik, którego tu brakuje, mógłby wyzwolić „%1”, więc czas nie jest znany. Oś czasu to pomija.</translation>
    </message>
    <message>
        <source>Only a MaSzyna scenery can hold keys of its weather.</source>
        <translation>Tylko sceneria MaSzyny może mieć klucze pogody.</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; any more.</source>
        <translation>Klucza „%1” już nie ma.</translation>
    </message>
    <message>
        <source>The scenery starts at %2, so no key can be reached at %1. Change the starting weather, or start earlier.</source>
        <translation>Sceneria zaczyna się o %2, więc żaden klucz nie może przypaść na %1. Zmień pogodę początkową albo zacznij wcześniej.</translation>
    </message>
    <message>
        <source>A key has to be reached within %1 days of the start.</source>
        <translation>Klucz musi przypaść w ciągu %1 dni od startu.</translation>
    </message>
    <message>
        <source>Another key is reached at %1 already.</source>
        <translation>Na %1 przypada już inny klucz.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; has no time that could be moved. Copy it to an hour instead.</source>
        <translation>Klucz „%1” nie ma czasu, który można by przesunąć. Skopiuj go na wybraną godzinę.</translation>
    </message>
    <message>
        <source>Something else sets off the key &apos;%1&apos; at %2, so its change cannot begin before then.</source>
        <translation>Coś innego wyzwala klucz „%1” o %2, więc jego zmiana nie może zacząć się wcześniej.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; can only set the overcast and the fog range, at once. For other weather, add a key at another time.</source>
        <translation>Klucz „%1” może ustawić tylko zachmurzenie i zasięg mgły, i to natychmiast. Dla innej pogody dodaj klucz o innej porze.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; has no overcast or fog range. Set its clouds and its visibility instead.</source>
        <translation>Klucz „%1” nie ma zachmurzenia ani zasięgu mgły. Ustaw jego chmury i widzialność.</translation>
    </message>
    <message>
        <source>The game changes the overcast and the fog range at once. For a gradual change, set the clouds or the visibility.</source>
        <translation>Gra zmienia zachmurzenie i zasięg mgły natychmiast. Aby zmiana była stopniowa, ustaw chmury lub widzialność.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; adds to whatever the cell holds, so its weather and its length can only be changed in the text.</source>
        <translation>Zdarzenie „%1” dodaje do zawartości komórki, więc jego pogodę i długość można zmienić tylko w tekście.</translation>
    </message>
    <message>
        <source>The game takes the elevation from the starting weather alone.</source>
        <translation>Gra bierze poziom terenu tylko z pogody początkowej.</translation>
    </message>
    <message>
        <source>Nothing was changed: this would replace the scenery&apos;s timed keys (%1).</source>
        <translation>Niczego nie zmieniono: zastąpiłoby to klucze scenerii o ustalonym czasie (%1).</translation>
    </message>
    <message>
        <source>The change that ends at %1 was shortened to %2 s, so that it fits.</source>
        <translation>Zmianę kończącą się o %1 skrócono do %2 s, aby się zmieściła.</translation>
    </message>
    <message>
        <source>A track, a launcher or another event still names the deleted event &apos;%1&apos;. The game logs that, and goes on.</source>
        <translation>Tor, wyzwalacz lub inne zdarzenie nadal wymienia usunięte zdarzenie „%1”. Gra zapisze to w dzienniku i będzie działać dalej.</translation>
    </message>
    <message>
        <source>The scenery starts at %1, so this changed its starting weather.</source>
        <translation>Sceneria zaczyna się o %1, więc zmieniła się jej pogoda początkowa.</translation>
    </message>
    <message>
        <source>Not every key could keep its hour after this start, so all have moved along with it.</source>
        <translation>Nie każdy klucz mógł zachować swoją godzinę po tym starcie, więc wszystkie przesunęły się razem z nim.</translation>
    </message>
    <message>
        <source>This step no longer fits the key &apos;%1&apos; or the weather before it, so the game&apos;s clouds jump or vanish.</source>
        <translation>Ten krok nie pasuje już do klucza „%1” ani do pogody przed nim, więc chmury w grze przeskoczą lub znikną.</translation>
    </message>
    <message>
        <source>There is no look &apos;%1&apos;. There are: %2.</source>
        <translation>Nie ma wyglądu „%1”. Są: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands for the look &apos;%2&apos;.</source>
        <translation>„%1” oznacza wygląd „%2”.</translation>
    </message>
    <message>
        <source>A look needs a name of 1 to %1 characters.</source>
        <translation>Nazwa wyglądu musi mieć od 1 do %1 znaków.</translation>
    </message>
    <message>
        <source>You have a look &apos;%1&apos; already.</source>
        <translation>Masz już wygląd „%1”.</translation>
    </message>
    <message>
        <source>A look is a .welkin file with a &quot;sky&quot;, and this has none.</source>
        <translation>Wygląd to plik .welkin z kluczem &quot;sky&quot;, a ten go nie ma.</translation>
    </message>
    <message>
        <source>The look &apos;%1&apos; cannot be used. %2</source>
        <translation>Nie można użyć wyglądu „%1”. %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Nie można usunąć %1: %2.</translation>
    </message>
    <message>
        <source>There is no weather to paste. Copy one in Welkin, or copy a weather section or a METAR.</source>
        <translation>Nie ma pogody do wklejenia. Skopiuj ją w programie Welkin albo skopiuj sekcję weather lub depeszę METAR.</translation>
    </message>
    <message>
        <source>Only a preset can have a haze colour, so the haze is plain here.</source>
        <translation>Kolor zamglenia może mieć tylko preset, więc tutaj jest ono bezbarwne.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the same engine name as &apos;%2&apos;, so players see the same weather for both.</source>
        <translation>„%1” ma tę samą nazwę w silniku co „%2”, więc gracze widzą przy obu tę samą pogodę.</translation>
    </message>
    <message>
        <source>There is no METAR or TAF here that has a day and a time, such as 150430Z.</source>
        <translation>Nie ma tu depeszy METAR ani TAF z dniem i godziną, np. 150430Z.</translation>
    </message>
    <message>
        <source>Welkin reads up to %1 reports, or %2 MB, at a time. Take a shorter stretch, or one station.</source>
        <translation>Welkin czyta naraz do %1 depesz lub %2 MB. Wybierz krótszy okres albo jedną stację.</translation>
    </message>
    <message>
        <source>The reports come from several stations, and only one can be used: %1.</source>
        <translation>Depesze pochodzą z kilku stacji, a użyć można tylko jednej: %1.</translation>
    </message>
    <message>
        <source>There is no report from &apos;%1&apos;.</source>
        <translation>Nie ma depeszy ze stacji „%1”.</translation>
    </message>
    <message>
        <source>These reports would change nothing in the scenery.</source>
        <translation>Te depesze niczego by w scenerii nie zmieniły.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no weather report, and is left out.</source>
        <translation>„%1” nie jest depeszą i zostaje pominięte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no day and time that can be read, and is left out.</source>
        <translation>„%1” nie ma czytelnego dnia i godziny, więc zostaje pominięte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no period that can be read, or none within the forecast, and is left out.</source>
        <translation>„%1” nie ma czytelnego okresu mieszczącego się w prognozie, więc zostaje pominięte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no group of a weather report, and is left out.</source>
        <translation>„%1” nie jest grupą depeszy i zostaje pominięte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken to mean &apos;%2&apos;.</source>
        <translation>„%1” odczytano jako „%2”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands for a report that is missing.</source>
        <translation>„%1” oznacza brakującą depeszę.</translation>
    </message>
    <message>
        <source>This report gives way to its correction on line %1.</source>
        <translation>Tę depeszę zastępuje jej poprawka w wierszu %1.</translation>
    </message>
    <message>
        <source>Line %1 gives other weather for the same time, and is used in place of this report.</source>
        <translation>Wiersz %1 podaje inną pogodę na tę samą godzinę i zostaje użyty zamiast tej depeszy.</translation>
    </message>
    <message>
        <source>There is a gap in the reports, from %1 to %2 UTC. The earlier weather holds through it.</source>
        <translation>W depeszach jest luka od %1 do %2 UTC. Utrzymuje się w niej wcześniejsza pogoda.</translation>
    </message>
    <message>
        <source>At %1 UTC this forecast gives way to the one on line %2.</source>
        <translation>Od %1 UTC tę prognozę zastępuje prognoza z wiersza %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cancels a forecast.</source>
        <translation>„%1” odwołuje prognozę.</translation>
    </message>
    <message>
        <source>Up to %1 UTC the observations are used, and no forecast.</source>
        <translation>Do %1 UTC używane są obserwacje, a nie prognoza.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is less likely than not, and is left out. --with-prob takes it in.</source>
        <translation>„%1” ma mniej niż 50% szans i zostaje pominięte. Uwzględnia je opcja --with-prob.</translation>
    </message>
    <message>
        <source>Summer time ends here, and the clocks repeat an hour. Its second round is left out.</source>
        <translation>Tu kończy się czas letni i zegary powtarzają godzinę. Jej drugi przebieg zostaje pominięty.</translation>
    </message>
    <message>
        <source>The first report is for %1, after the start at %2, so the starting weather stays as it is.</source>
        <translation>Pierwsza depesza dotyczy godziny %1, po starcie o %2, więc pogoda początkowa się nie zmienia.</translation>
    </message>
    <message>
        <source>The last report is for %1, and the scenery starts at %2, so there is no key. Start it earlier to play the day.</source>
        <translation>Ostatnia depesza dotyczy godziny %1, a sceneria startuje o %2, więc nie ma kluczy. Aby odtworzyć ten dzień, ustaw wcześniejszy start.</translation>
    </message>
    <message>
        <source>From here on the reports are left out: they come more than %1 days after the start.</source>
        <translation>Od tego miejsca depesze są pomijane: przypadają ponad %1 dni po starcie.</translation>
    </message>
    <message>
        <source>Further findings that are not listed: %1.</source>
        <translation>Dalsze uwagi, których nie wymieniono: %1.</translation>
    </message>
    <message>
        <source>There is a no-break space here, as text copied from a web page often has. Use an ordinary space.</source>
        <translation>Tu jest twarda spacja, częsta w tekście skopiowanym ze strony internetowej. Użyj zwykłej spacji.</translation>
    </message>
    <message>
        <source>This file is empty. A .welkin file holds at least { &quot;welkin&quot;: 1 }.</source>
        <translation>Ten plik jest pusty. Plik .welkin zawiera co najmniej { &quot;welkin&quot;: 1 }.</translation>
    </message>
    <message>
        <source>The preview goes without this lamp, since &apos;%1&apos; has no fixed value. A call with numbers or constants is shown, and can be edited.</source>
        <translation>Podgląd pomija tę lampę, bo „%1” nie ma stałej wartości. Wywołanie z liczbami lub stałymi jest pokazywane i można je edytować.</translation>
    </message>
    <message>
        <source>The game moves this light. In the preview, the hero carries it.</source>
        <translation>Gra przesuwa to światło. W podglądzie niesie je bohater.</translation>
    </message>
    <message>
        <source>Welkin cannot tell what colour the %1 gets here, so the preview may differ. It follows gradeAt, constants, and sums of a clock&apos;s color, alpha and night.</source>
        <translation>Welkin nie potrafi ustalić, jaki kolor dostaje tu %1, więc podgląd może się różnić. Rozumie gradeAt, stałe oraz sumy wartości color, alpha i night zegara.</translation>
    </message>
    <message>
        <source>This lamp is not a statement of its own, and the code round it may need it. Remove it in the text.</source>
        <translation>Ta lampa nie jest osobną instrukcją i otaczający ją kod może jej potrzebować. Usuń ją w tekście.</translation>
    </message>
    <message>
        <source>This comes from %1, and Welkin never changes a file in node_modules. Define the value in the game&apos;s own code.</source>
        <translation>To pochodzi z %1, a Welkin nigdy nie zmienia plików w node_modules. Zdefiniuj tę wartość w kodzie gry.</translation>
    </message>
    <message>
        <source>%1 is a folder, and has no text of its own to write.</source>
        <translation>%1 jest folderem i nie ma własnego tekstu do zapisania.</translation>
    </message>
    <message>
        <source>%1 is shown without its terrain, and cannot be edited here.</source>
        <translation>Plik %1 jest pokazany bez terenu i nie można go tu edytować.</translation>
    </message>
    <message>
        <source>A file of this scenery has changed or gone since it was opened, so its ground cannot be read. Open the scenery again.</source>
        <translation>Plik tej scenerii zmienił się lub zniknął od jej otwarcia, więc nie można odczytać terenu. Otwórz scenerię ponownie.</translation>
    </message>
    <message>
        <source>Thousands of triangles lie on one spot, and the preview leaves some of them out.</source>
        <translation>W jednym miejscu leżą tysiące trójkątów i podgląd pomija część z nich.</translation>
    </message>
    <message>
        <source>A vertex takes 8 numbers, and this one has %1. Its triangles are not drawn, and the game may misread what follows.</source>
        <translation>Wierzchołek wymaga 8 liczb, a ten ma ich %1. Jego trójkąty nie są rysowane, a gra może źle odczytać dalszy tekst.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number, or lies far outside the game&apos;s world.</source>
        <translation>„%1” nie jest liczbą albo leży daleko poza światem gry.</translation>
    </message>
    <message>
        <source>This node ends before its last triangle has three vertices.</source>
        <translation>Ten węzeł kończy się, zanim jego ostatni trójkąt ma trzy wierzchołki.</translation>
    </message>
    <message>
        <source>Some values are missing before this &apos;%1&apos;, so the node is not drawn.</source>
        <translation>Przed tym „%1” brakuje wartości, więc węzeł nie jest rysowany.</translation>
    </message>
    <message>
        <source>%1 is missing, or is no terrain of the present version, so the game passes over it.</source>
        <translation>Pliku %1 brakuje albo nie jest to teren w obecnej wersji, więc gra go pominie.</translation>
    </message>
    <message>
        <source>The terrain in %1 is cut off or broken near byte %2. What is sound is drawn. The game writes the file anew from the text, if it is removed.</source>
        <translation>Teren w pliku %1 jest ucięty lub uszkodzony w pobliżu bajtu %2. Nieuszkodzona część jest rysowana. Po usunięciu pliku gra zapisze go na nowo z tekstu.</translation>
    </message>
    <message>
        <source>This ground fog touches no track: its top is at %1 m, and the lowest track at %2 m. Make it thicker, or raise the elevation.</source>
        <translation>Ta mgła przyziemna nie sięga żadnego toru: jej wierzch jest na %1 m, a najniższy tor na %2 m. Zwiększ jej grubość albo podnieś poziom terenu.</translation>
    </message>
    <message>
        <source>The tracks lie between %1 m and %2 m. Without an elevation this ground fog counts from wherever the player starts, which is now %3 m.</source>
        <translation>Tory leżą między %1 m a %2 m. Bez poziomu terenu ta mgła przyziemna liczy się od miejsca startu gracza, czyli teraz od %3 m.</translation>
    </message>
    <message>
        <source>Only a MaSzyna scenery has a route.</source>
        <translation>Tylko sceneria MaSzyny ma trasę.</translation>
    </message>
    <message>
        <source>No weight gives that share. While the other weights stay, it has to be under %1%.</source>
        <translation>Żadna waga nie daje takiego udziału. Przy niezmienionych pozostałych wagach musi on być mniejszy niż %1%.</translation>
    </message>
    <message>
        <source>Its weight cannot change its share, since too few others have a weight. Add another first.</source>
        <translation>Waga nie może zmienić tego udziału, bo zbyt mało innych pozycji ma wagę. Najpierw dodaj kolejną.</translation>
    </message>
    <message>
        <source>The answer depends on &apos;%1&apos;, which has no fixed value. Give it one, as in --assume %1=%2.</source>
        <translation>Odpowiedź zależy od „%1”, które nie ma stałej wartości. Podaj ją, na przykład --assume %1=%2.</translation>
    </message>
    <message>
        <source>The answer depends on the whole of &apos;%1&apos;, which Welkin cannot work out. Cure the finding at that place, or write it out in the code.</source>
        <translation>Odpowiedź zależy od całego „%1”, którego Welkin nie może obliczyć. Usuń problem zgłoszony w tym miejscu albo wypisz to w kodzie.</translation>
    </message>
    <message>
        <source>Cannot find the file &apos;%2&apos;, from which &apos;%1&apos; is imported. Correct the path, or add the file.</source>
        <translation>Nie można znaleźć pliku „%2”, z którego importowane jest „%1”. Popraw ścieżkę albo dodaj ten plik.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is imported from &apos;%2&apos;, but no entry of &apos;paths&apos; in tsconfig.json leads from there to a file. Add or correct that entry, or import it by a relative path.</source>
        <translation>„%1” jest importowane z „%2”, ale żaden wpis „paths” w tsconfig.json nie prowadzi stamtąd do pliku. Dodaj lub popraw ten wpis albo użyj ścieżki względnej.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the package &apos;%2&apos;, and Welkin reads no package. Define the value in the game&apos;s own code, or name the package&apos;s source under &apos;paths&apos; in tsconfig.json.</source>
        <translation>„%1” pochodzi z pakietu „%2”, a Welkin nie czyta pakietów. Zdefiniuj tę wartość w kodzie gry albo wskaż źródło pakietu w „paths” w tsconfig.json.</translation>
    </message>
    <message>
        <source>Welkin cannot work out &apos;%1&apos;, because the function has &apos;%2&apos;. Write the value here, or make the function of nothing but constants, &apos;if&apos;, &apos;switch&apos; and &apos;return&apos;.</source>
        <translation>Welkin nie może obliczyć „%1”, ponieważ funkcja zawiera „%2”. Wpisz tu wartość albo zbuduj funkcję tylko ze stałych, „if”, „switch” i „return”.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes more steps than Welkin follows. Write its value here.</source>
        <translation>„%1” wymaga więcej kroków, niż Welkin śledzi. Wpisz tu jego wartość.</translation>
    </message>
    <message>
        <source>The offset of &apos;%1&apos; is not known, so the preview takes it as 0. For another, give it a preview value, or pass --assume offsetMs=VALUE.</source>
        <translation>Przesunięcie zegara „%1” nie jest znane, więc podgląd przyjmuje 0. Aby użyć innego, podaj wartość podglądu albo --assume offsetMs=WARTOŚĆ.</translation>
    </message>
    <message>
        <source>The folder %1 holds no TypeScript or JavaScript. Open a game&apos;s folder, or a single file.</source>
        <translation>Folder %1 nie zawiera kodu TypeScript ani JavaScript. Otwórz folder gry albo pojedynczy plik.</translation>
    </message>
    <message>
        <source>The folder %1 is too large: Welkin reads up to %2 scripts, among ten times as many files. Open the game&apos;s own folder.</source>
        <translation>Folder %1 jest za duży: Welkin czyta do %2 skryptów spośród dziesięć razy większej liczby plików. Otwórz folder samej gry.</translation>
    </message>
    <message>
        <source>This Moment shows a scenery&apos;s own ground, which is not at hand. It needs that scenery, with the same tracks and terrain.</source>
        <translation>Ten Moment pokazuje własny teren scenerii, który nie jest dostępny. Potrzebna jest ta sceneria, z tymi samymi torami i terenem.</translation>
    </message>
    <message>
        <source>%1 does not have the ground that this Moment was saved with.</source>
        <translation>%1 nie ma terenu, z którym zapisano ten Moment.</translation>
    </message>
    <message>
        <source>The node above has no &apos;%1&apos;, so the game takes this for a part of it.</source>
        <translation>Powyższy węzeł nie ma „%1”, więc gra uzna to za jego część.</translation>
    </message>
    <message>
        <source>Reading a revision needs git, which is not installed or not on the PATH.</source>
        <translation>Do odczytu rewizji potrzebny jest git, który nie jest zainstalowany lub nie ma go w PATH.</translation>
    </message>
    <message>
        <source>The revision &apos;%1&apos; cannot be read: %2</source>
        <translation>Nie można odczytać rewizji „%1”: %2</translation>
    </message>
    <message>
        <source>The repository in %2 has no revision &apos;%1&apos;.</source>
        <translation>Repozytorium w %2 nie ma rewizji „%1”.</translation>
    </message>
    <message>
        <source>The revision &apos;%1&apos; has no %2.</source>
        <translation>Rewizja „%1” nie zawiera %2.</translation>
    </message>
    <message>
        <source>Nothing was changed: the formula that gives &apos;%1&apos; also gives %2. In the text, change the value that it is worked out from.</source>
        <translation>Nic nie zmieniono: wzór, który daje „%1”, daje też %2. Zmień w tekście wartość, z której jest liczony.</translation>
    </message>
    <message>
        <source>The game picks the fog range at random between %1 and %2 m at each start. Welkin shows the middle.</source>
        <translation>Przy każdym starcie gra losuje zasięg mgły od %1 do %2 m. Welkin pokazuje środek zakresu.</translation>
    </message>
    <message>
        <source>The game picks the overcast at random between 0 and %1 at each start. Welkin shows the middle.</source>
        <translation>Przy każdym starcie gra losuje zachmurzenie od 0 do %1. Welkin pokazuje środek zakresu.</translation>
    </message>
    <message>
        <source>The weather section sets one fog range, which &apos;atmo&apos; picked at random between %1 and %2 m at each start.</source>
        <translation>Sekcja pogody ustala zasięg mgły, który przy „atmo” był losowany od %1 do %2 m przy każdym starcie.</translation>
    </message>
    <message>
        <source>The weather section sets one overcast, which &apos;atmo&apos; picked at random between 0 and %1 at each start.</source>
        <translation>Sekcja pogody ustala zachmurzenie, które przy „atmo” było losowane od 0 do %1 przy każdym starcie.</translation>
    </message>
    <message>
        <source>Known here: %1.</source>
        <translation>Znane tutaj: %1.</translation>
    </message>
    <message>
        <source>The table has no place &apos;%1&apos;, so this is always clear. It has: %2</source>
        <translation>Tabela nie ma miejsca „%1”, więc tu zawsze będzie pogodnie. Są w niej: %2</translation>
    </message>
    <message>
        <source>The game calls this weather &apos;%2&apos;, not &apos;%1&apos;.</source>
        <translation>Gra nazywa tę pogodę „%2”, a nie „%1”.</translation>
    </message>
    <message>
        <source>Welkin cannot tell whether the game has the weather &apos;%1&apos;. It knows %2.</source>
        <translation>Welkin nie wie, czy gra ma pogodę „%1”. Zna: %2.</translation>
    </message>
    <message>
        <source>The text is still being read. Until then, only the text can be edited.</source>
        <translation>Tekst jest jeszcze wczytywany. Do tego czasu można edytować tylko tekst.</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation>to nie jest zwykły plik</translation>
    </message>
</context>
<context>
    <name>Duration</name>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source> px/s</source>
        <translation> px/s</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>How many there are in the view at most.</source>
        <translation>Ile najwyżej jest ich w widoku.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Głębia</translation>
    </message>
    <message>
        <source>What has the greater depth is drawn in front. A prop&apos;s is the y of its foot.</source>
        <translation>To, co ma większą głębię, jest rysowane z przodu. Głębia rekwizytu to y jego podstawy.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Do pikseli</translation>
    </message>
    <message>
        <source>Draw at whole pixels. The preview always does.</source>
        <translation>Rysuj w pełnych pikselach. Podgląd robi to zawsze.</translation>
    </message>
    <message>
        <source>Until night</source>
        <translation>Próg nocy</translation>
    </message>
    <message>
        <source>From this much night on, they stay away.</source>
        <translation>Od takiego poziomu nocy już się nie pojawiają.</translation>
    </message>
    <message>
        <source>A colour of the painted art.</source>
        <translation>Kolor malowanej grafiki.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>It is multiplied over the picture.</source>
        <translation>Obraz jest przez niego mnożony.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>W dzień</translation>
    </message>
    <message>
        <source>Its strength while there is no night.</source>
        <translation>Siła, gdy nie ma nocy.</translation>
    </message>
    <message>
        <source>By night</source>
        <translation>W nocy</translation>
    </message>
    <message>
        <source>Its strength at full night.</source>
        <translation>Siła w pełni nocy.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Położenie</translation>
    </message>
    <message>
        <source>On top it tints the HUD too. At the bottom it tints only the world.</source>
        <translation>Na wierzchu barwi także HUD. Na spodzie barwi tylko świat.</translation>
    </message>
    <message>
        <source>Read every</source>
        <translation>Odczyt co</translation>
    </message>
    <message>
        <source>How often the game asks for the grade. The preview asks in every frame.</source>
        <translation>Jak często gra pyta o korekcję barw. Podgląd pyta w każdej klatce.</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>No grade is laid on more strongly than this.</source>
        <translation>Żadna korekcja barw nie jest nakładana mocniej.</translation>
    </message>
    <message>
        <source>Carried light</source>
        <translation>Latarnia</translation>
    </message>
    <message>
        <source>The radius of the hero&apos;s light in full darkness.</source>
        <translation>Promień światła bohatera w pełnej ciemności.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Odcień</translation>
    </message>
    <message>
        <source>The place&apos;s own colour of night.</source>
        <translation>Kolor nocy właściwy temu miejscu.</translation>
    </message>
    <message>
        <source>Tint share</source>
        <translation>Udział odcienia</translation>
    </message>
    <message>
        <source>How much of the tint there is at full night.</source>
        <translation>Ile odcienia jest w pełni nocy.</translation>
    </message>
    <message>
        <source>Lamp scale</source>
        <translation>Zasięg lamp</translation>
    </message>
    <message>
        <source>How far a lamp&apos;s hole in the dark reaches past its glow.</source>
        <translation>Jak daleko poza poświatę lampy sięga jej krąg światła.</translation>
    </message>
    <message>
        <source>Carried from</source>
        <translation>Latarnia od</translation>
    </message>
    <message>
        <source>The hero&apos;s light starts to grow at this much night.</source>
        <translation>Od takiego poziomu nocy światło bohatera zaczyna rosnąć.</translation>
    </message>
    <message>
        <source>The colour of the dark.</source>
        <translation>Kolor ciemności.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>How dark it is away from any light.</source>
        <translation>Jak ciemno jest z dala od świateł.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From the left edge of the picture.</source>
        <translation>Od lewej krawędzi obrazu.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>From the top of the picture.</source>
        <translation>Od górnej krawędzi obrazu.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Poświata</translation>
    </message>
    <message>
        <source>The diameter of the lamp&apos;s glow.</source>
        <translation>Średnica poświaty lampy.</translation>
    </message>
    <message>
        <source>What the lamp washes the dark with.</source>
        <translation>Kolor, którym lampa barwi ciemność.</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Migotanie</translation>
    </message>
    <message>
        <source>A phase, not an amount: 0 burns steadily, and any other value flickers by 8%.</source>
        <translation>To faza, a nie siła: przy 0 lampa świeci równo, a przy każdej innej wartości migocze o 8%.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wiatr</translation>
    </message>
    <message>
        <source>It moves the props and carries the life. It never moves the rain.</source>
        <translation>Porusza rekwizytami i niesie drobiny. Nigdy nie znosi deszczu.</translation>
    </message>
    <message>
        <source>Gust every</source>
        <translation>Porywy co</translation>
    </message>
    <message>
        <source>The time from one gust to the next.</source>
        <translation>Czas od jednego porywu do następnego.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Gust width</source>
        <translation>Odstęp porywów</translation>
    </message>
    <message>
        <source>The distance from one gust to the next.</source>
        <translation>Odległość od jednego porywu do następnego.</translation>
    </message>
    <message>
        <source>Least reach</source>
        <translation>Najmniejszy ruch</translation>
    </message>
    <message>
        <source>Any wind moves a prop at least this far.</source>
        <translation>Każdy wiatr wychyla rekwizyt co najmniej o tyle.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>What moves: a tree&apos;s crown, the top of a bush, hanging cloth, or some tufts of a larger sprite.</source>
        <translation>Co się rusza: korona drzewa, wierzch krzewu, wisząca tkanina albo kępki większego sprite&apos;a.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Wychylenie</translation>
    </message>
    <message>
        <source>How far it moves at wind 1.</source>
        <translation>Jak daleko się wychyla przy wietrze 1.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Prędkość</translation>
    </message>
    <message>
        <source>Swings in a second.</source>
        <translation>Wahnięcia na sekundę.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Wierzch</translation>
    </message>
    <message>
        <source>In the mode &apos;top&apos;, the share of the frame that moves.</source>
        <translation>W trybie „top” część klatki, która się rusza.</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tkanina</translation>
    </message>
    <message>
        <source>In the mode &apos;hang&apos;, the part that moves: left, top, right and bottom.</source>
        <translation>W trybie „hang” część, która się rusza: lewo, góra, prawo i dół.</translation>
    </message>
    <message>
        <source>Tufts %1</source>
        <translation>Kępki %1</translation>
    </message>
    <message>
        <source>Tufts</source>
        <translation>Kępki</translation>
    </message>
    <message>
        <source>In the mode &apos;tufts&apos;, the parts that move: left, top, right, bottom and weight.</source>
        <translation>W trybie „tufts” części, które się ruszają: lewo, góra, prawo, dół i waga.</translation>
    </message>
    <message>
        <source>Bank depth</source>
        <translation>Głębia ławic</translation>
    </message>
    <message>
        <source>Splash depth</source>
        <translation>Głębia rozprysków</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>It falls like rain, flutters like a flake, or passes like a bank of fog.</source>
        <translation>Pada jak deszcz, wiruje jak płatek albo sunie jak ławica mgły.</translation>
    </message>
    <message>
        <source>How many there are at intensity 1.</source>
        <translation>Ile ich jest przy natężeniu 1.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Tekstury</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Rozprysk</translation>
    </message>
    <message>
        <source>Two texture keys, shown where a drop lands.</source>
        <translation>Dwa klucze tekstur, pokazywane tam, gdzie spada kropla.</translation>
    </message>
    <message>
        <source>Speed right</source>
        <translation>Prędkość w prawo</translation>
    </message>
    <message>
        <source>Speed down</source>
        <translation>Prędkość w dół</translation>
    </message>
    <message>
        <source>Flutter</source>
        <translation>Wirowanie</translation>
    </message>
    <message>
        <source>How far a flake swings from side to side.</source>
        <translation>Jak daleko płatek kołysze się na boki.</translation>
    </message>
    <message>
        <source>A colour laid over the whole screen.</source>
        <translation>Kolor nakładany na cały ekran.</translation>
    </message>
    <message>
        <source>Tint alpha</source>
        <translation>Alfa odcienia</translation>
    </message>
    <message>
        <source>The tint&apos;s strength at intensity 1.</source>
        <translation>Siła odcienia przy natężeniu 1.</translation>
    </message>
    <message>
        <source>Rain, head</source>
        <translation>Deszcz, czoło</translation>
    </message>
    <message>
        <source>Rain, body</source>
        <translation>Deszcz, środek</translation>
    </message>
    <message>
        <source>Rain, tail</source>
        <translation>Deszcz, ogon</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Śnieg</translation>
    </message>
    <message>
        <source>Snow, shade</source>
        <translation>Śnieg, cień</translation>
    </message>
    <message>
        <source>Ash, light</source>
        <translation>Popiół, jasny</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Popiół</translation>
    </message>
    <message>
        <source>Ash, dark</source>
        <translation>Popiół, ciemny</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Żar</translation>
    </message>
    <message>
        <source>Ember, deep</source>
        <translation>Żar, ciemny</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Mgiełka</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Liście</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Nasiona</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Iskry</translation>
    </message>
    <message>
        <source>Motes</source>
        <translation>Pyłki</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Ptaki</translation>
    </message>
    <message>
        <source>Their shadow</source>
        <translation>Ich cień</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <translation>Motyle</translation>
    </message>
    <message>
        <source>Their body</source>
        <translation>Ich tułów</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Świetliki</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Dym</translation>
    </message>
    <message>
        <source>The colour of the screen&apos;s edge.</source>
        <translation>Kolor krawędzi ekranu.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Where the edge begins: 0 is the centre, and 1 a corner.</source>
        <translation>Gdzie zaczyna się krawędź: 0 to środek, a 1 to narożnik.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stopnie</translation>
    </message>
    <message>
        <source>How many levels the pulse has. With 0 it is smooth.</source>
        <translation>Ile poziomów ma puls. Przy 0 jest płynny.</translation>
    </message>
    <message>
        <source>Slow beat</source>
        <translation>Wolne tętno</translation>
    </message>
    <message>
        <source>The length of a beat when health has just become low.</source>
        <translation>Długość uderzenia, gdy zdrowie dopiero stało się niskie.</translation>
    </message>
    <message>
        <source>Fast beat</source>
        <translation>Szybkie tętno</translation>
    </message>
    <message>
        <source>The length of a beat with no health left.</source>
        <translation>Długość uderzenia, gdy zdrowia już nie ma.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>A list of frames for each look.</source>
        <translation>Lista klatek dla każdego wyglądu.</translation>
    </message>
    <message>
        <source>Source only</source>
        <translation>Tylko ze źródła</translation>
    </message>
    <message>
        <source>With no source in the view, none appear.</source>
        <translation>Gdy w widoku nie ma źródła, nic się nie pojawia.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Stado</translation>
    </message>
    <message>
        <source>The fewest and the most birds in a flock.</source>
        <translation>Najmniejsza i największa liczba ptaków w stadzie.</translation>
    </message>
    <message>
        <source>Largest flock</source>
        <translation>Największe stado</translation>
    </message>
    <message>
        <source>No flock is larger than this.</source>
        <translation>Żadne stado nie jest większe.</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Odstęp</translation>
    </message>
    <message>
        <source>The shortest and the longest time between flocks.</source>
        <translation>Najkrótszy i najdłuższy czas między stadami.</translation>
    </message>
    <message>
        <source>First after</source>
        <translation>Pierwsze po</translation>
    </message>
    <message>
        <source>The shortest and the longest wait for the first flock.</source>
        <translation>Najkrótsze i najdłuższe oczekiwanie na pierwsze stado.</translation>
    </message>
    <message>
        <source>Two texture keys: gliding, and flapping.</source>
        <translation>Dwa klucze tekstur: szybowanie i machanie skrzydłami.</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Cień</translation>
    </message>
    <message>
        <source>The texture key of a bird&apos;s shadow.</source>
        <translation>Klucz tekstury cienia ptaka.</translation>
    </message>
    <message>
        <source>Shadow depth</source>
        <translation>Głębia cienia</translation>
    </message>
    <message>
        <source>Two texture keys for each look: open, and shut.</source>
        <translation>Dwa klucze tekstur dla każdego wyglądu: skrzydła rozłożone i złożone.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Warstwa</translation>
    </message>
    <message>
        <source>The night does not darken what is on the screen layer.</source>
        <translation>Noc nie przyciemnia tego, co jest na warstwie ekranu.</translation>
    </message>
    <message>
        <source>Two texture keys: dim, and lit.</source>
        <translation>Dwa klucze tekstur: przygaszony i świecący.</translation>
    </message>
    <message>
        <source>Puffs</source>
        <translation>Kłęby</translation>
    </message>
    <message>
        <source>How many each chimney has in the air at most.</source>
        <translation>Ile najwyżej kłębów z jednego komina jest w powietrzu.</translation>
    </message>
    <message>
        <source>Puff every</source>
        <translation>Odstęp kłębów</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Czas życia</translation>
    </message>
    <message>
        <source>How long a puff lasts.</source>
        <translation>Jak długo trwa kłąb.</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Wznoszenie</translation>
    </message>
    <message>
        <source>How fast a puff climbs.</source>
        <translation>Jak szybko kłąb się wznosi.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Znoszenie</translation>
    </message>
    <message>
        <source>How fast the wind takes it.</source>
        <translation>Jak szybko znosi go wiatr.</translation>
    </message>
    <message>
        <source>Where it rises from on a backdrop of yours. The village has its own chimneys.</source>
        <translation>Skąd unosi się dym na Twoim tle. Wioska ma własne kominy.</translation>
    </message>
    <message>
        <source>The texture keys of a puff, from new to old.</source>
        <translation>Klucze tekstur kłębu, od świeżego do starego.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Ciemność</translation>
    </message>
    <message>
        <source>How much of its colour a light adds to what it lights.</source>
        <translation>Ile swojej barwy światło dodaje temu, co oświetla.</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Spłaszczenie</translation>
    </message>
    <message>
        <source>A light&apos;s height over its width.</source>
        <translation>Stosunek wysokości światła do jego szerokości.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Promień</translation>
    </message>
    <message>
        <source>How far the light reaches.</source>
        <translation>Jak daleko sięga światło.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Natężenie</translation>
    </message>
    <message>
        <source>How much of the dark it takes away.</source>
        <translation>Jaką część ciemności usuwa.</translation>
    </message>
    <message>
        <source>The share by which its radius wobbles.</source>
        <translation>O jaką część waha się jego promień.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Świeci</translation>
    </message>
    <message>
        <source>A light that is off is kept, but not drawn.</source>
        <translation>Zgaszone światło pozostaje, ale nie jest rysowane.</translation>
    </message>
    <message>
        <source>How much of its world the game shows at once. A larger backdrop is a map.</source>
        <translation>Jaką część świata gra pokazuje naraz. Większe tło jest mapą.</translation>
    </message>
    <message>
        <source>View&apos;s width</source>
        <translation>Szerokość widoku</translation>
    </message>
    <message>
        <source>View&apos;s height</source>
        <translation>Wysokość widoku</translation>
    </message>
    <message>
        <source>The texture keys that the particles take in turn.</source>
        <translation>Klucze tekstur, które cząstki dostają po kolei.</translation>
    </message>
    <message>
        <source>Each particle picks its own between these two.</source>
        <translation>Każda cząstka losuje własną z tego zakresu.</translation>
    </message>
    <message>
        <source>How the particles move.</source>
        <translation>Jak poruszają się cząstki.</translation>
    </message>
    <message>
        <source>The average time between puffs.</source>
        <translation>Typowy czas między kłębami.</translation>
    </message>
    <message>
        <source>Chimneys</source>
        <translation>Kominy</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>That can never happen: no time of day fits.</source>
        <translation>To się nigdy nie zdarzy: nie pasuje żadna pora doby.</translation>
    </message>
    <message>
        <source>That can never happen: &apos;%1&apos; is at most %2 strong here.</source>
        <translation>To się nigdy nie zdarzy: „%1” ma tu natężenie najwyżej %2.</translation>
    </message>
    <message>
        <source>That can never happen: there is no &apos;%1&apos; here, only %2.</source>
        <translation>To się nigdy nie zdarzy: nie ma tu „%1”, tylko %2.</translation>
    </message>
    <message>
        <source>It holds now, for another %1.</source>
        <translation>Trwa teraz, jeszcze przez %1.</translation>
    </message>
    <message>
        <source>Next in %1, at %2, for %3.</source>
        <translation>Następny raz za %1, o %2, przez %3.</translation>
    </message>
    <message>
        <source>It holds for %1 of the next %2.</source>
        <translation>Zajmuje %1 czasu w ciągu najbliższych %2.</translation>
    </message>
    <message>
        <source>It does not come again in that time.</source>
        <translation>W tym czasie już się nie powtórzy.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>There is no DayClock in this file, so the time of day is the real sun&apos;s and not the game&apos;s. Add the clock&apos;s file under Village &gt; Further scripts.</source>
        <translation>W tym pliku nie ma DayClock, więc pora dnia wynika z prawdziwego słońca, a nie z gry. Dodaj plik zegara w Wioska &gt; Dodatkowe skrypty.</translation>
    </message>
    <message>
        <source>That happens at no known time. Some weather events wait for a train, the player, a script or a condition, and may still bring it.</source>
        <translation>Nie dzieje się to w żadnym znanym czasie. Niektóre zdarzenia pogodowe czekają na pociąg, gracza, skrypt lub warunek i mogą to jeszcze przynieść.</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>--hours takes a range such as 22:00..04:00.</source>
        <translation>--hours przyjmuje zakres, np. 22:00..04:00.</translation>
    </message>
    <message>
        <source>Say what to find: a kind of weather, --phase or --hours.</source>
        <translation>Podaj, czego szukać: rodzaj pogody, --phase lub --hours.</translation>
    </message>
    <message>
        <source>--above takes an intensity from 0 to 1.</source>
        <translation>--above przyjmuje natężenie od 0 do 1.</translation>
    </message>
    <message>
        <source>--at takes Unix milliseconds or an ISO 8601 time.</source>
        <translation>--at przyjmuje milisekundy uniksowe lub czas ISO 8601.</translation>
    </message>
    <message>
        <source>That holds all the time, for %1 either way.</source>
        <translation>Tak jest cały czas, przez %1 w obie strony.</translation>
    </message>
    <message>
        <source>not within %1</source>
        <translation>nie w ciągu %1</translation>
    </message>
    <message>
        <source>previous</source>
        <translation>ostatnio</translation>
    </message>
    <message>
        <source>now</source>
        <translation>teraz</translation>
    </message>
    <message>
        <source>next</source>
        <translation>następny raz</translation>
    </message>
    <message>
        <source>%1 %2 of the next %3</source>
        <translation>%1 %2 z najbliższych %3</translation>
    </message>
    <message>
        <source>share</source>
        <translation>udział</translation>
    </message>
    <message>
        <source>%1 (%2 game time), for %3</source>
        <translation>%1 (%2 czasu gry), przez %3</translation>
    </message>
</context>
<context>
    <name>Fixing</name>
    <message>
        <source>Fix</source>
        <translation>Popraw</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Napraw</translation>
    </message>
    <message>
        <source>This fix changes %1, which other files may use too. Edit it?</source>
        <translation>Ta poprawka zmienia plik %1, z którego mogą korzystać także inne pliki. Edytować go?</translation>
    </message>
    <message numerus="yes">
        <source>This changes %n file(s), which others may use too. Edit them?</source>
        <translation>
            <numerusform>To zmienia %n plik, z którego mogą korzystać także inne. Edytować go?</numerusform>
            <numerusform>To zmienia %n pliki, z których mogą korzystać także inne. Edytować je?</numerusform>
            <numerusform>To zmienia %n plików, z których mogą korzystać także inne. Edytować je?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>MaSzyna scenery</source>
        <translation>Sceneria MaSzyny</translation>
    </message>
    <message>
        <source>Welkin project</source>
        <translation>Projekt Welkina</translation>
    </message>
    <message>
        <source>1681-engine TypeScript</source>
        <translation>TypeScript dla 1681-engine</translation>
    </message>
    <message>
        <source>Open77 weather configuration</source>
        <translation>Konfiguracja pogody Open77</translation>
    </message>
</context>
<context>
    <name>Frames</name>
    <message>
        <source>nested over %1 deep</source>
        <translation>zagnieżdżenie przekracza %1</translation>
    </message>
</context>
<context>
    <name>GlContext</name>
    <message>
        <source>OpenGL 3.3 is not available (EGL error 0x%1). On Debian, the packages libegl-mesa0 and libgl1-mesa-dri provide it.</source>
        <translation>OpenGL 3.3 jest niedostępny (błąd EGL 0x%1). W Debianie zapewniają go pakiety libegl-mesa0 i libgl1-mesa-dri.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available (Windows error 0x%1). Install the graphics card&apos;s own driver.</source>
        <translation>OpenGL 3.3 jest niedostępny (błąd Windows 0x%1). Zainstaluj sterownik producenta karty graficznej.</translation>
    </message>
</context>
<context>
    <name>GlError</name>
    <message>
        <source>A shader lacks its input %1.</source>
        <translation>Shaderowi brakuje wejścia %1.</translation>
    </message>
    <message>
        <source>OpenGL refused a shader: %1</source>
        <translation>OpenGL odrzucił shader: %1</translation>
    </message>
    <message>
        <source>The shader %1 is missing.</source>
        <translation>Brakuje shadera %1.</translation>
    </message>
    <message>
        <source>The graphics driver has run out of memory. Close other programs, or choose a smaller size.</source>
        <translation>Sterownikowi grafiki zabrakło pamięci. Zamknij inne programy lub wybierz mniejszy rozmiar.</translation>
    </message>
    <message>
        <source>The graphics driver was reset while it drew. Close other programs that use the graphics card, or update the driver.</source>
        <translation>Sterownik grafiki został zresetowany w trakcie rysowania. Zamknij inne programy korzystające z karty graficznej lub zaktualizuj sterownik.</translation>
    </message>
</context>
<context>
    <name>Golden</name>
    <message>
        <source>its folder cannot be made</source>
        <translation>nie można utworzyć jego folderu</translation>
    </message>
</context>
<context>
    <name>GoldenRun</name>
    <message>
        <source>No pictures are kept in %1 yet. Make them with --update.</source>
        <translation>W %1 nie ma jeszcze obrazów wzorcowych. Utwórz je przez --update.</translation>
    </message>
    <message>
        <source>%1: changed</source>
        <translation>%1: zmieniony</translation>
    </message>
    <message>
        <source>%1: new</source>
        <translation>%1: nowy</translation>
    </message>
    <message>
        <source>%1: no longer in the file</source>
        <translation>%1: nie ma go już w pliku</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) compared, and none has changed.</source>
        <translation>
            <numerusform>Porównano %n obraz: bez zmian.</numerusform>
            <numerusform>Porównano %n obrazy: bez zmian.</numerusform>
            <numerusform>Porównano %n obrazów: bez zmian.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) kept in %1.</source>
        <translation>
            <numerusform>Zachowano %n obraz w %1.</numerusform>
            <numerusform>Zachowano %n obrazy w %1.</numerusform>
            <numerusform>Zachowano %n obrazów w %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) not as kept.</source>
        <translation>
            <numerusform>%n obraz różni się od wzorca.</numerusform>
            <numerusform>%n obrazy różnią się od wzorca.</numerusform>
            <numerusform>%n obrazów różni się od wzorca.</numerusform>
        </translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Zobacz %1.</translation>
    </message>
    <message>
        <source>If that was meant, run this again with --update.</source>
        <translation>Jeśli to zamierzone, uruchom ponownie z --update.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>%1 via %2</source>
        <translation>%1 przez %2</translation>
    </message>
    <message>
        <source>This server keeps no history. It takes a newer welkin-server, or on Open77 this version of welkin_companion and a server that has Open77.time.unix.</source>
        <translation>Ten serwer nie prowadzi historii. Potrzebny jest nowszy welkin-server, a w Open77 ta wersja welkin_companion i serwer, który ma Open77.time.unix.</translation>
    </message>
    <message>
        <source>The server cannot read its history&apos;s files.</source>
        <translation>Serwer nie może odczytać plików swojej historii.</translation>
    </message>
    <message>
        <source>A search takes at most %1 words.</source>
        <translation>Największa liczba słów w wyszukiwaniu to %1.</translation>
    </message>
</context>
<context>
    <name>HistoryShelf</name>
    <message>
        <source>cannot write the history&apos;s file %1</source>
        <translation>nie można zapisać pliku historii %1</translation>
    </message>
    <message>
        <source>cannot write the history&apos;s file %1: %2</source>
        <translation>nie można zapisać pliku historii %1: %2</translation>
    </message>
</context>
<context>
    <name>Identity</name>
    <message>
        <source>%1 holds no Ed25519 private key; `welkin keygen` makes one</source>
        <translation>%1 nie zawiera klucza prywatnego Ed25519; tworzy go `welkin keygen`</translation>
    </message>
    <message>
        <source>%1 exists already, and a key is never overwritten</source>
        <translation>%1 już istnieje, a klucz nigdy nie jest nadpisywany</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>nie można zapisać %1: %2</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Neither the reports nor the scenery give a date, so today&apos;s month and year are used.</source>
        <translation>Ani depesze, ani sceneria nie podają daty, więc użyto bieżącego miesiąca i roku.</translation>
    </message>
    <message>
        <source>Pick one with --station.</source>
        <translation>Wybierz jedną opcją --station.</translation>
    </message>
    <message>
        <source>--force replaces them.</source>
        <translation>Zastępuje je opcja --force.</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2: wrote the starting weather and %n key(s).</source>
        <translation>
            <numerusform>%1, %2: zapisano pogodę początkową i %n klucz.</numerusform>
            <numerusform>%1, %2: zapisano pogodę początkową i %n klucze.</numerusform>
            <numerusform>%1, %2: zapisano pogodę początkową i %n kluczy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2: wrote %n key(s).</source>
        <translation>
            <numerusform>%1, %2: zapisano %n klucz.</numerusform>
            <numerusform>%1, %2: zapisano %n klucze.</numerusform>
            <numerusform>%1, %2: zapisano %n kluczy.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeyComparer</name>
    <message>
        <source>%1 after the start</source>
        <translation>%1 po starcie</translation>
    </message>
    <message>
        <source>at its time</source>
        <translation>o swojej porze</translation>
    </message>
    <message>
        <source>Key at %1</source>
        <translation>Klucz o %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Zdarzenie %1</translation>
    </message>
    <message>
        <source>arrives at %1, not %2</source>
        <translation>nadchodzi o %1, a nie o %2</translation>
    </message>
    <message>
        <source>set off</source>
        <translation>wyzwolenie</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>opóźnienie</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nigdy</translation>
    </message>
    <message>
        <source>runs again after</source>
        <translation>powtarza się po</translation>
    </message>
    <message>
        <source>the change takes</source>
        <translation>zmiana trwa</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>od %1</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>zachmurzenie</translation>
    </message>
    <message>
        <source>fog range</source>
        <translation>zasięg mgły</translation>
    </message>
    <message>
        <source>left as it is</source>
        <translation>bez zmiany</translation>
    </message>
    <message>
        <source>clouds</source>
        <translation>chmury</translation>
    </message>
    <message>
        <source>as at the start</source>
        <translation>jak na początku</translation>
    </message>
</context>
<context>
    <name>KeyDesk</name>
    <message>
        <source>Added the key of %1 (%2)</source>
        <translation>Dodano klucz %1 (%2)</translation>
    </message>
    <message>
        <source>role %1</source>
        <translation>rola %1</translation>
    </message>
    <message>
        <source>buckets %1</source>
        <translation>buckety %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>do %1</translation>
    </message>
    <message>
        <source>Revoked the key of %1</source>
        <translation>Unieważniono klucz %1</translation>
    </message>
    <message>
        <source>Changed the key of %1 (%2)</source>
        <translation>Zmieniono klucz %1 (%2)</translation>
    </message>
    <message>
        <source>permissions %1</source>
        <translation>uprawnienia %1</translation>
    </message>
</context>
<context>
    <name>KeyEditor</name>
    <message>
        <source>Add key</source>
        <translation>Dodaj klucz</translation>
    </message>
    <message>
        <source>Duplicate key</source>
        <translation>Powiel klucz</translation>
    </message>
    <message>
        <source>Move key</source>
        <translation>Przesuń klucz</translation>
    </message>
    <message>
        <source>Length of the change</source>
        <translation>Czas trwania zmiany</translation>
    </message>
    <message>
        <source>Keep the clouds as before</source>
        <translation>Zostaw chmury jak wcześniej</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Usuń klucz</translation>
    </message>
</context>
<context>
    <name>KeyMarks</name>
    <message>
        <source>Start</source>
        <comment>of a scenery</comment>
        <translation>Początek</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Double-click at an hour to change the weather then</source>
        <translation>Kliknij dwukrotnie przy godzinie, o której pogoda ma się zmienić</translation>
    </message>
</context>
<context>
    <name>KeyWording</name>
    <message>
        <source>%1 on day %2</source>
        <translation>%1, dzień %2</translation>
    </message>
    <message>
        <source>%1, at once</source>
        <translation>%1, od razu</translation>
    </message>
    <message>
        <source>%1 to %2, over %3</source>
        <translation>od %1 do %2, przez %3</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>od razu</translation>
    </message>
    <message>
        <source>Never runs</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>By a train</source>
        <translation>Przez pociąg</translation>
    </message>
    <message>
        <source>By the player</source>
        <translation>Przez gracza</translation>
    </message>
    <message>
        <source>Near the camera</source>
        <translation>Przy kamerze</translation>
    </message>
    <message>
        <source>On a condition</source>
        <translation>Warunkowo</translation>
    </message>
    <message>
        <source>By a script</source>
        <translation>Przez skrypt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>By a scenery</source>
        <translation>Przez scenerię</translation>
    </message>
    <message>
        <source>Its event runs by itself at %1.</source>
        <translation>Jego zdarzenie wykonuje się samo o %1.</translation>
    </message>
    <message>
        <source>A launcher sets its event off at %1.</source>
        <translation>Wyzwalacz uruchamia jego zdarzenie o %1.</translation>
    </message>
    <message>
        <source>Another event sets it off at %1.</source>
        <translation>Inne zdarzenie wyzwala go o %1.</translation>
    </message>
    <message>
        <source>The game never runs it. The Problems panel says why.</source>
        <translation>Gra nigdy go nie wykonuje. Przyczynę podaje panel Problemy.</translation>
    </message>
    <message>
        <source>It runs again every %1.</source>
        <translation>Powtarza się co %1.</translation>
    </message>
    <message>
        <source>While it is selected, you see what it would do at the playhead.</source>
        <translation>Dopóki jest wybrane, widać, co zrobiłoby o pokazanej godzinie.</translation>
    </message>
</context>
<context>
    <name>Keygen</name>
    <message>
        <source>cannot print the public key, so no key was made</source>
        <translation>nie można wypisać klucza publicznego, więc nie utworzono klucza</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>`buckets` is not a list of bucket numbers</source>
        <translation>`buckets` nie jest listą numerów bucketów</translation>
    </message>
    <message>
        <source>`until` is not a time such as 2027-03-01T18:00:00Z</source>
        <translation>`until` nie jest czasem takim jak 2027-03-01T18:00:00Z</translation>
    </message>
    <message>
        <source>A message has `add` or `revoke`, not both</source>
        <translation>Wiadomość zawiera `add` albo `revoke`, nie oba naraz</translation>
    </message>
    <message>
        <source>`%1` is not understood</source>
        <translation>`%1` jest niezrozumiałe</translation>
    </message>
</context>
<context>
    <name>Lane</name>
    <message>
        <source>Zoom in to tell the days apart.</source>
        <translation>Powiększ, aby rozróżnić dni.</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Czas gry</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Niebo</translation>
    </message>
    <message>
        <source>Sun, moon</source>
        <translation>Słońce, Księżyc</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Faza</translation>
    </message>
    <message>
        <source>%1 at %2, night %3</source>
        <translation>%1 z alfą %2, noc %3</translation>
    </message>
    <message>
        <source>sun %1°, moon %2°, %3% lit</source>
        <translation>Słońce %1°, Księżyc %2°, oświetlony w %3%</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, at %2 UTC</source>
        <translation>%1, czyli %2 UTC</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1, dnia %2</translation>
    </message>
    <message>
        <source>dawn</source>
        <translation>świt</translation>
    </message>
    <message>
        <source>dusk</source>
        <translation>zmierzch</translation>
    </message>
    <message>
        <source>day</source>
        <translation>dzień</translation>
    </message>
    <message>
        <source>night</source>
        <translation>noc</translation>
    </message>
    <message>
        <source>Typical run</source>
        <translation>Typowy przebieg</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klucze</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, as its speakers write it.</extracomment>
        <translation>Polski</translation>
    </message>
</context>
<context>
    <name>LineWriter</name>
    <message numerus="yes">
        <source>(%n line(s) left out, as nobody read them)
</source>
        <translation>
            <numerusform>(pominięto %n wiersz, bo nikt go nie czytał)
</numerusform>
            <numerusform>(pominięto %n wiersze, bo nikt ich nie czytał)
</numerusform>
            <numerusform>(pominięto %n wierszy, bo nikt ich nie czytał)
</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>weather pinned</source>
        <translation>pogoda przypięta</translation>
    </message>
    <message>
        <source>random weather</source>
        <translation>losowa pogoda</translation>
    </message>
    <message>
        <source>That needs the permission %1.</source>
        <translation>To wymaga uprawnienia %1.</translation>
    </message>
    <message>
        <source>Write it as: %1</source>
        <translation>Wpisz w postaci: %1</translation>
    </message>
    <message>
        <source>A transition lasts from 0 to 300 seconds.</source>
        <translation>Przejście trwa od 0 do 300 sekund.</translation>
    </message>
    <message>
        <source>The server has no such preset.</source>
        <translation>Serwer nie ma takiego presetu.</translation>
    </message>
    <message>
        <source>The server&apos;s weather authority is not running.</source>
        <translation>Zarządca pogody na serwerze nie działa.</translation>
    </message>
    <message>
        <source>A bucket is a whole number from 0 to 4294967295.</source>
        <translation>Bucket to liczba całkowita od 0 do 4294967295.</translation>
    </message>
    <message>
        <source>A rate is a number from 0 to 120.</source>
        <translation>Tempo to liczba od 0 do 120.</translation>
    </message>
    <message>
        <source>The server has no such command.</source>
        <translation>Serwer nie ma takiego polecenia.</translation>
    </message>
    <message>
        <source>Write a time from 00:00 to 23:59, with or without seconds.</source>
        <translation>Wpisz godzinę od 00:00 do 23:59, z sekundami lub bez.</translation>
    </message>
    <message>
        <source>Not done: too much was asked of the server at once.</source>
        <translation>Nie wykonano: serwer dostał za dużo żądań naraz.</translation>
    </message>
    <message>
        <source>The resource stopped before its command had finished.</source>
        <translation>Zasób zatrzymał się przed końcem swojego polecenia.</translation>
    </message>
    <message>
        <source>The server has no such resource.</source>
        <translation>Serwer nie ma takiego zasobu.</translation>
    </message>
    <message>
        <source>There is no simulated player, since no client script is running.</source>
        <translation>Nie ma symulowanego gracza, bo nie działa żaden skrypt klienta.</translation>
    </message>
    <message>
        <source>Not sent: welkin_companion does not answer. Most likely it is missing from resources.load.</source>
        <translation>Nie wysłano: welkin_companion nie odpowiada. Najpewniej brakuje go w resources.load.</translation>
    </message>
    <message>
        <source>No answer came, so the change may or may not have been made. If none ever comes, check resources.load.</source>
        <translation>Nie było odpowiedzi, więc nie wiadomo, czy zmiana weszła w życie. Jeśli odpowiedzi nigdy nie ma, sprawdź resources.load.</translation>
    </message>
    <message>
        <source>Not sent: that could be read as more than one command.</source>
        <translation>Nie wysłano: można by to odczytać jako więcej niż jedno polecenie.</translation>
    </message>
    <message>
        <source>Not sent: the server is not attached.</source>
        <translation>Nie wysłano: brak połączenia z serwerem.</translation>
    </message>
    <message>
        <source>No answer came. The change may or may not have been made.</source>
        <translation>Nie było odpowiedzi. Nie wiadomo, czy zmiana weszła w życie.</translation>
    </message>
    <message>
        <source>Done, but the server cannot write its state file: a restart would lose it.</source>
        <translation>Wykonano, ale serwer nie może zapisać pliku stanu: po restarcie zmiana przepadnie.</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>Ponawianie próby…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Łączenie z %1…</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>jako %1</translation>
    </message>
    <message>
        <source>round trip %1 ms</source>
        <translation>ping %1 ms</translation>
    </message>
    <message>
        <source>scheduler</source>
        <translation>harmonogram</translation>
    </message>
    <message>
        <source>console</source>
        <translation>konsola</translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation>tempo %1</translation>
    </message>
    <message>
        <source>clock frozen</source>
        <translation>zegar zatrzymany</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n obserwujący</numerusform>
            <numerusform>%n obserwujących</numerusform>
            <numerusform>%n obserwujących</numerusform>
        </translation>
    </message>
    <message>
        <source>The command&apos;s script has failed. The log has its error.</source>
        <translation>Skrypt polecenia zakończył się błędem. Szczegóły są w dzienniku.</translation>
    </message>
    <message>
        <source>Last known: the connection is lost</source>
        <translation>Ostatni znany stan: utracono połączenie</translation>
    </message>
    <message>
        <source>new weather in %1 min</source>
        <translation>nowa pogoda za %1 min</translation>
    </message>
    <message>
        <source>new weather in %1 s</source>
        <translation>nowa pogoda za %1 s</translation>
    </message>
    <message>
        <source>The server has no such scene.</source>
        <translation>Serwer nie ma takiej sceny.</translation>
    </message>
    <message>
        <source>No bucket has that name.</source>
        <translation>Żaden bucket nie ma takiej nazwy.</translation>
    </message>
    <message>
        <source>That is too short or too long.</source>
        <translation>To za krótko albo za długo.</translation>
    </message>
    <message>
        <source>The plan is full. Remove something first.</source>
        <translation>Plan jest pełny. Najpierw coś usuń.</translation>
    </message>
    <message>
        <source>64 buckets have their own weather already. Return one to Default first.</source>
        <translation>Własną pogodę mają już 64 buckety. Najpierw przywróć jednemu domyślną.</translation>
    </message>
    <message>
        <source>That bucket has no weather of its own.</source>
        <translation>Ten bucket nie ma własnej pogody.</translation>
    </message>
    <message>
        <source>Another bucket has that name.</source>
        <translation>Tę nazwę ma już inny bucket.</translation>
    </message>
    <message>
        <source>A rule applies that scene. Change or remove the rule first.</source>
        <translation>Tej sceny używa reguła. Najpierw zmień lub usuń regułę.</translation>
    </message>
    <message>
        <source>The server has no such rule. Someone may have just changed it.</source>
        <translation>Serwer nie ma takiej reguły. Ktoś mógł ją właśnie zmienić.</translation>
    </message>
    <message>
        <source>That rule is not running.</source>
        <translation>Ta reguła teraz nie działa.</translation>
    </message>
    <message>
        <source>The server does not know that time zone.</source>
        <translation>Serwer nie zna tej strefy czasowej.</translation>
    </message>
    <message>
        <source>That time is over.</source>
        <translation>Ten czas już minął.</translation>
    </message>
    <message>
        <source>That bucket has no forecast.</source>
        <translation>Ten bucket nie ma prognozy.</translation>
    </message>
    <message>
        <source>Not done: the server cannot store its plan.</source>
        <translation>Nie wykonano: serwer nie może zapisać planu.</translation>
    </message>
    <message>
        <source>Open77 does that only for Default, not for a bucket.</source>
        <translation>Open77 robi to tylko dla pogody domyślnej, nie dla bucketu.</translation>
    </message>
    <message>
        <source>follows the forecast</source>
        <translation>według prognozy</translation>
    </message>
    <message>
        <source>Goes back at %1 real time</source>
        <translation>Powrót: %1 czasu rzeczywistego</translation>
    </message>
    <message>
        <source>The server does not take that value.</source>
        <translation>Serwer nie przyjmuje tej wartości.</translation>
    </message>
    <message>
        <source>Write days as fri, sat,sun, mon-fri or daily, or a date that is near as YYYY-MM-DD.</source>
        <translation>Podaj dni jako fri, sat,sun, mon-fri lub daily albo nieodległą datę jako RRRR-MM-DD.</translation>
    </message>
    <message>
        <source>That cannot be made to last for a time.</source>
        <translation>Tego nie da się ustawić na określony czas.</translation>
    </message>
    <message>
        <source>The forecast has no such step.</source>
        <translation>Prognoza nie ma takiego kroku.</translation>
    </message>
    <message>
        <source>That tells neither the wind nor the sky, as a METAR does.</source>
        <translation>To nie podaje ani wiatru, ani nieba, tak jak METAR.</translation>
    </message>
    <message>
        <source>That command takes no bucket.</source>
        <translation>To polecenie nie przyjmuje bucketu.</translation>
    </message>
</context>
<context>
    <name>Looks</name>
    <message>
        <source>Fair</source>
        <translation>Pogodnie</translation>
    </message>
    <message>
        <source>Small heaps of cumulus in clean air.</source>
        <translation>Drobne kłęby cumulusów w czystym powietrzu.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Czyste niebo</translation>
    </message>
    <message>
        <source>Deep blue, with a few high wisps.</source>
        <translation>Głęboki błękit z kilkoma wysokimi smugami.</translation>
    </message>
    <message>
        <source>Mares&apos; tails</source>
        <translation>Końskie ogony</translation>
    </message>
    <message>
        <source>Streaks of cirrus on a strong high wind.</source>
        <translation>Smugi cirrusów na silnym górnym wietrze.</translation>
    </message>
    <message>
        <source>Mackerel sky</source>
        <translation>Baranki</translation>
    </message>
    <message>
        <source>Ripples of small clouds, at their best in a low sun.</source>
        <translation>Ławice drobnych chmur, najpiękniejsze przy niskim słońcu.</translation>
    </message>
    <message>
        <source>Summer evening</source>
        <translation>Letni wieczór</translation>
    </message>
    <message>
        <source>Cumulus under cirrus, which catch the colours of sunset.</source>
        <translation>Cumulusy pod cirrusami, które łapią barwy zachodu.</translation>
    </message>
    <message>
        <source>Heat haze</source>
        <translation>Upał</translation>
    </message>
    <message>
        <source>Hot, still air that pales the distance.</source>
        <translation>Gorące, nieruchome powietrze, w którym blednie dal.</translation>
    </message>
    <message>
        <source>Building clouds</source>
        <translation>Rosnące chmury</translation>
    </message>
    <message>
        <source>Cumulus grows into towers on a warm day.</source>
        <translation>W ciepły dzień cumulusy wyrastają w wieże.</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Chmurno</translation>
    </message>
    <message>
        <source>Cumulus under a broken layer, with a little blue.</source>
        <translation>Cumulusy pod porwaną warstwą, z odrobiną błękitu.</translation>
    </message>
    <message>
        <source>Sunbeams</source>
        <translation>Promienie słońca</translation>
    </message>
    <message>
        <source>Shafts of light fall through gaps into hazy air.</source>
        <translation>Snopy światła padają przez luki w zamglone powietrze.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Halo</translation>
    </message>
    <message>
        <source>A milky veil rings the sun, hours ahead of a warm front.</source>
        <translation>Mleczna zasłona otacza słońce kręgiem, na kilka godzin przed ciepłym frontem.</translation>
    </message>
    <message>
        <source>Heavy clouds</source>
        <translation>Ciężkie chmury</translation>
    </message>
    <message>
        <source>Dark rolls of cloud that threaten rain.</source>
        <translation>Ciemne wały chmur, które grożą deszczem.</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Pochmurno</translation>
    </message>
    <message>
        <source>A closed grey deck, dry and without shadows.</source>
        <translation>Zwarta szara warstwa, bez opadu i bez cieni.</translation>
    </message>
    <message>
        <source>Drizzle</source>
        <translation>Mżawka</translation>
    </message>
    <message>
        <source>Fine rain from low stratus that hides the hills.</source>
        <translation>Drobny deszcz z niskiego stratusa, który zasłania wzgórza.</translation>
    </message>
    <message>
        <source>Showers</source>
        <translation>Przelotny deszcz</translation>
    </message>
    <message>
        <source>Sunshine and rain from tall clouds, behind a cold front.</source>
        <translation>Słońce i deszcz z wypiętrzonych chmur, za chłodnym frontem.</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Deszcz</translation>
    </message>
    <message>
        <source>Steady rain from a thick sheet, with ragged clouds below.</source>
        <translation>Ciągły deszcz z grubej warstwy, pod którą płyną strzępy chmur.</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>Wichura</translation>
    </message>
    <message>
        <source>Low clouds race by, and the rain comes sideways.</source>
        <translation>Niskie chmury pędzą, a deszcz zacina z boku.</translation>
    </message>
    <message>
        <source>Distant storm</source>
        <translation>Odległa burza</translation>
    </message>
    <message>
        <source>Anvils stand on the horizon, and here it is still dry.</source>
        <translation>Na horyzoncie stoją kowadła, a tu jest jeszcze sucho.</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Burza</translation>
    </message>
    <message>
        <source>A downpour under the dark base of a storm cloud.</source>
        <translation>Ulewa pod ciemną podstawą chmury burzowej.</translation>
    </message>
    <message>
        <source>Valley fog at dawn</source>
        <translation>Mgła w dolinie o świcie</translation>
    </message>
    <message>
        <source>Shallow fog fills the low ground under a bright sky.</source>
        <translation>Płytka mgła wypełnia obniżenia pod jasnym niebem.</translation>
    </message>
    <message>
        <source>Morning mist</source>
        <translation>Poranna mgiełka</translation>
    </message>
    <message>
        <source>Thin banks of mist that glow against the sun.</source>
        <translation>Cienkie ławice mgiełki, które świecą pod słońce.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Mgła</translation>
    </message>
    <message>
        <source>Thick fog, in which the sun is only a glow.</source>
        <translation>Gęsta mgła, w której słońce jest tylko poświatą.</translation>
    </message>
    <message>
        <source>Snow showers</source>
        <translation>Przelotny śnieg</translation>
    </message>
    <message>
        <source>Flurries and sunshine in cold, clear air.</source>
        <translation>Śnieg i słońce w zimnym, przejrzystym powietrzu.</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>Opad śniegu</translation>
    </message>
    <message>
        <source>Steady snow in a light wind.</source>
        <translation>Ciągły śnieg przy słabym wietrze.</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Śnieżyca</translation>
    </message>
    <message>
        <source>Driving snow in a hard frost. Little is seen ahead.</source>
        <translation>Zacinający śnieg przy silnym mrozie. Niewiele widać.</translation>
    </message>
    <message>
        <source>Smog</source>
        <translation>Smog</translation>
    </message>
    <message>
        <source>Still air under a brown haze.</source>
        <translation>Nieruchome powietrze i brunatne zamglenie.</translation>
    </message>
    <message>
        <source>Sandstorm</source>
        <translation>Burza piaskowa</translation>
    </message>
    <message>
        <source>A wall of orange dust on a strong wind.</source>
        <translation>Ściana pomarańczowego pyłu na silnym wietrze.</translation>
    </message>
    <message>
        <source>Your looks</source>
        <translation>Twoje wyglądy</translation>
    </message>
    <message>
        <source>Fine weather</source>
        <translation>Ładna pogoda</translation>
    </message>
    <message>
        <source>Clouded skies</source>
        <translation>Zachmurzone niebo</translation>
    </message>
    <message>
        <source>Rain and storms</source>
        <translation>Deszcz i burze</translation>
    </message>
    <message>
        <source>Fog and snow</source>
        <translation>Mgła i śnieg</translation>
    </message>
    <message>
        <source>Coloured haze, for presets</source>
        <translation>Barwne zamglenie (dla presetów)</translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>the end of the file</source>
        <translation>koniec pliku</translation>
    </message>
    <message>
        <source>%1 needs text in quotes here.</source>
        <translation>%1 wymaga tu tekstu w cudzysłowie.</translation>
    </message>
    <message>
        <source>Open77 overlooks a directive that ends in a semicolon.</source>
        <translation>Open77 nie zauważa dyrektywy zakończonej średnikiem.</translation>
    </message>
    <message>
        <source>A manifest is read, not run, so it can hold only directives such as server_script &quot;main.lua&quot;. “%1” does not fit there.</source>
        <translation>Manifest jest czytany, a nie wykonywany, więc może zawierać tylko dyrektywy, np. server_script &quot;main.lua&quot;. „%1” tam nie pasuje.</translation>
    </message>
    <message>
        <source>Open77 needs each directive on a line of its own.</source>
        <translation>Open77 wymaga każdej dyrektywy w osobnym wierszu.</translation>
    </message>
    <message>
        <source>Open77 reads only text in quotes, not in [[ ]].</source>
        <translation>Open77 czyta tylko tekst w cudzysłowie, a nie w [[ ]].</translation>
    </message>
    <message>
        <source>%1 needs true or false here.</source>
        <translation>%1 wymaga tu true lub false.</translation>
    </message>
    <message>
        <source>%1 needs text in quotes here, or a list of such texts with commas between them.</source>
        <translation>%1 wymaga tu tekstu w cudzysłowie albo listy takich tekstów rozdzielonych przecinkami.</translation>
    </message>
    <message>
        <source>Open77 has no directive %1.</source>
        <translation>Open77 nie ma dyrektywy %1.</translation>
    </message>
</context>
<context>
    <name>ManifestChecks</name>
    <message>
        <source>Open77 needs the line resource &quot;%1&quot;.</source>
        <translation>Open77 wymaga wiersza resource &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Open77 refuses this name. It needs 3 to 64 small letters, digits or underscores, with a letter first.</source>
        <translation>Open77 odrzuca tę nazwę. Musi mieć od 3 do 64 małych liter, cyfr lub podkreśleń i zaczynać się literą.</translation>
    </message>
    <message>
        <source>Open77 refuses a resource whose name is not that of its folder, %1.</source>
        <translation>Open77 odrzuca zasób o nazwie innej niż nazwa jego folderu, %1.</translation>
    </message>
    <message>
        <source>Open77 would wait for its console&apos;s ensure command. Welkin starts it at once.</source>
        <translation>Open77 czekałby na polecenie ensure ze swojej konsoli. Welkin uruchamia zasób od razu.</translation>
    </message>
    <message>
        <source>Open77 refuses a resource without scripts or files.</source>
        <translation>Open77 odrzuca zasób bez skryptów i plików.</translation>
    </message>
    <message>
        <source>Open77 refuses the dependency “%1”. Write it like &quot;name &gt;=1.0.0&quot;.</source>
        <translation>Open77 odrzuca zależność „%1”. Zapisz ją w postaci &quot;name &gt;=1.0.0&quot;.</translation>
    </message>
    <message>
        <source>Open77 refuses the resource, since “%1” matches no file in it.</source>
        <translation>Open77 odrzuca zasób, bo „%1” nie pasuje w nim do żadnego pliku.</translation>
    </message>
    <message>
        <source>Open77 cannot open “%1” unless web_files names it.</source>
        <translation>Open77 nie może otworzyć „%1”, jeśli nie wymieniono go w web_files.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nowy</translation>
    </message>
</context>
<context>
    <name>MetricsListener</name>
    <message>
        <source>cannot serve the metrics on %1, port %2</source>
        <translation>nie można udostępnić metryk na %1, port %2</translation>
    </message>
</context>
<context>
    <name>MomentComparer</name>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Słońce</translation>
    </message>
    <message>
        <source>time</source>
        <translation>godzina</translation>
    </message>
    <message>
        <source>seen from another site</source>
        <translation>widziane z innego miejsca</translation>
    </message>
    <message>
        <source>Tracks and terrain</source>
        <translation>Tory i teren</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>zmieniono</translation>
    </message>
    <message>
        <source>Day clock</source>
        <translation>Zegar dobowy</translation>
    </message>
    <message>
        <source>game time</source>
        <translation>czas gry</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>kolor</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>siła</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>the lamps have changed</source>
        <translation>lampy się zmieniły</translation>
    </message>
    <message>
        <source>other effects are on, or are fed otherwise</source>
        <translation>włączone są inne efekty albo inaczej zależą od zegara</translation>
    </message>
</context>
<context>
    <name>NoteComparer</name>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>the picture %1 is missing on a side</source>
        <translation>po jednej ze stron brakuje obrazu %1</translation>
    </message>
    <message>
        <source>the picture %1 has changed</source>
        <translation>obraz %1 się zmienił</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>Zakładka %1</translation>
    </message>
    <message>
        <source>note</source>
        <translation>notatka</translation>
    </message>
    <message>
        <source>shows another Moment</source>
        <translation>pokazuje inny Moment</translation>
    </message>
</context>
<context>
    <name>ObjectComparer</name>
    <message>
        <source>Effect %1</source>
        <translation>Efekt %1</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>Lampa %1</translation>
    </message>
    <message>
        <source>Day clock</source>
        <translation>Zegar dobowy</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>wszędzie</translation>
    </message>
    <message>
        <source>place</source>
        <translation>miejsce</translation>
    </message>
    <message>
        <source>prefix of its textures</source>
        <translation>przedrostek tekstur</translation>
    </message>
</context>
<context>
    <name>OffscreenSky</name>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>Boki obrazu muszą mieć od 1 do %1 px.</translation>
    </message>
</context>
<context>
    <name>OpenDocument</name>
    <message>
        <source>Untitled</source>
        <translation>Bez nazwy</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Serve a world&apos;s time and weather. Console commands are read from standard input.</source>
        <translation>Udostępnia czas i pogodę świata. Polecenia konsoli są czytane ze standardowego wejścia.</translation>
    </message>
    <message>
        <source>A config.lua or a .welkin file, reloaded when it is saved</source>
        <translation>Plik config.lua lub .welkin, wczytywany ponownie po każdym zapisie</translation>
    </message>
    <message>
        <source>By default %1. Port 0 picks a free one</source>
        <translation>Domyślnie %1. Port 0 wybiera wolny port</translation>
    </message>
    <message>
        <source>Who may change what. Without it, only the console may</source>
        <translation>Kto co może zmieniać. Bez tego pliku może tylko konsola</translation>
    </message>
    <message>
        <source>Run this Lua resource, again whenever it is saved. May be repeated</source>
        <translation>Uruchom ten zasób Lua, ponownie po każdym zapisie. Można powtarzać</translation>
    </message>
    <message>
        <source>A PEM certificate for TLS, which any address but loopback needs</source>
        <translation>Certyfikat PEM dla TLS, wymagany dla każdego adresu poza pętlą zwrotną</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key</source>
        <translation>Klucz prywatny certyfikatu</translation>
    </message>
    <message>
        <source>Admit browser pages from here. May be repeated</source>
        <translation>Wpuszczaj strony przeglądarki z tego źródła. Można powtarzać</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Wypisz tę pomoc</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Wypisz wersję</translation>
    </message>
    <message>
        <source>--%1 is empty</source>
        <translation>opcja --%1 jest pusta</translation>
    </message>
    <message>
        <source>give one FILE at most</source>
        <translation>podaj najwyżej jeden FILE</translation>
    </message>
    <message>
        <source>--cert and --key go together</source>
        <translation>--cert i --key podaje się razem</translation>
    </message>
    <message>
        <source>--seed takes a whole number</source>
        <translation>--seed przyjmuje liczbę całkowitą</translation>
    </message>
    <message>
        <source>Serve /healthz and /metrics here, over plain HTTP</source>
        <translation>Udostępniaj tu /healthz i /metrics przez zwykły HTTP</translation>
    </message>
    <message>
        <source>--%1 takes an IP address and a port, such as %2</source>
        <translation>--%1 przyjmuje adres IP i port, np. %2</translation>
    </message>
    <message>
        <source>Pick the same random weather at each start</source>
        <translation>Losuj tę samą pogodę przy każdym uruchomieniu</translation>
    </message>
    <message>
        <source>Keep every bucket&apos;s time and weather here, from one start to the next</source>
        <translation>Przechowuj tu czas i pogodę każdego bucketu między uruchomieniami</translation>
    </message>
</context>
<context>
    <name>Pane</name>
    <message>
        <source>About this picture</source>
        <translation>O tym obrazie</translation>
    </message>
</context>
<context>
    <name>Password</name>
    <message>
        <source>No password was given, and %1 holds none to try.</source>
        <translation>Nie podano hasła, a %1 nie zawiera żadnego do wypróbowania.</translation>
    </message>
    <message>
        <source>An RCON password has 16 to 1024 characters, so that one was not tried.</source>
        <translation>Hasło RCON ma od 16 do 1024 znaków, więc tego nie wypróbowano.</translation>
    </message>
</context>
<context>
    <name>PlanReader</name>
    <message>
        <source>A Moment fixes its own time and weather. Only its size, quality and camera can be changed.</source>
        <translation>Moment sam ustala czas i pogodę. Zmienić można tylko rozmiar, jakość i kamerę.</translation>
    </message>
    <message>
        <source>--tile picks a picture of a saved sheet.</source>
        <translation>--tile wybiera obraz z zapisanego arkusza.</translation>
    </message>
    <message>
        <source>--frames takes 1 to %1.</source>
        <translation>--frames przyjmuje wartość od 1 do %1.</translation>
    </message>
    <message>
        <source>The output&apos;s extension must name a picture format, such as .png, .jpg or .ppm.</source>
        <translation>Rozszerzenie pliku wyjściowego musi wskazywać format obrazu, np. .png, .jpg lub .ppm.</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, each from 1 to %1.</source>
        <translation>--size przyjmuje SZEROKOŚĆxWYSOKOŚĆ, każdą od 1 do %1.</translation>
    </message>
    <message>
        <source>--date takes a date as YYYY-MM-DD.</source>
        <translation>--date przyjmuje datę w postaci RRRR-MM-DD.</translation>
    </message>
    <message>
        <source>--at takes Unix milliseconds or an ISO 8601 time.</source>
        <translation>--at przyjmuje milisekundy uniksowe lub czas ISO 8601.</translation>
    </message>
    <message>
        <source>--time takes HH:MM[:SS], or two of them around &apos;..&apos;.</source>
        <translation>--time przyjmuje GG:MM[:SS] albo dwie takie godziny rozdzielone „..”.</translation>
    </message>
    <message>
        <source>--look takes AZIMUTH,ALTITUDE in degrees, the altitude from -90 to 90.</source>
        <translation>--look przyjmuje AZYMUT,WYSOKOŚĆ w stopniach, z wysokością od -90 do 90.</translation>
    </message>
    <message>
        <source>--ground gives a saved Moment its ground.</source>
        <translation>--ground wskazuje teren zapisanego Momentu.</translation>
    </message>
    <message>
        <source>--camera takes X,Y,Z in metres, each within %1 km of the origin.</source>
        <translation>--camera przyjmuje X,Y,Z w metrach, każde najwyżej %1 km od początku układu.</translation>
    </message>
    <message>
        <source>With --frames, the output is a .webp, or its name has a %03d for the frame&apos;s number.</source>
        <translation>Przy --frames wynik to plik .webp albo jego nazwa zawiera %03d na numer klatki.</translation>
    </message>
    <message>
        <source>--fps takes 1 to %1, and an output that is one .webp.</source>
        <translation>--fps przyjmuje od 1 do %1 i wymaga wyniku w jednym pliku .webp.</translation>
    </message>
    <message>
        <source>--intensity takes 0 to 1.</source>
        <translation>--intensity przyjmuje od 0 do 1.</translation>
    </message>
</context>
<context>
    <name>PlanWording</name>
    <message>
        <source>Every day</source>
        <translation>Codziennie</translation>
    </message>
    <message>
        <source>Every %1</source>
        <extracomment>Days of the week.</extracomment>
        <translation>Co tydzień: %1</translation>
    </message>
    <message>
        <source>the freeze</source>
        <translation>zatrzymanie zegara</translation>
    </message>
    <message>
        <source>the rate</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>the game time</source>
        <translation>czas gry</translation>
    </message>
    <message>
        <source>the pin</source>
        <translation>przypięcie</translation>
    </message>
    <message>
        <source>the weather</source>
        <translation>pogoda</translation>
    </message>
    <message>
        <source>game time %1</source>
        <translation>czas gry %1</translation>
    </message>
    <message>
        <source>weather pinned</source>
        <translation>pogoda przypięta</translation>
    </message>
    <message>
        <source>random weather</source>
        <translation>losowa pogoda</translation>
    </message>
    <message>
        <source>clock frozen</source>
        <translation>zegar zatrzymany</translation>
    </message>
    <message>
        <source>clock running</source>
        <translation>zegar działa</translation>
    </message>
    <message>
        <source>rate %L1</source>
        <translation>tempo %L1</translation>
    </message>
    <message>
        <source>For %1 from %2, then it goes back</source>
        <translation>Przez %1 od %2, potem powrót</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>od %1 na stałe</translation>
    </message>
    <message>
        <source>from %1 for %2</source>
        <translation>od %1 przez %2</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>za %1</translation>
    </message>
    <message>
        <source>Until %1 real time: the forecast</source>
        <translation>Do %1 czasu rzeczywistego: prognoza</translation>
    </message>
    <message>
        <source>Until %1 real time: %2, set by %3</source>
        <translation>Do %1 czasu rzeczywistego: %2, autor: %3</translation>
    </message>
    <message>
        <source>Until %1 real time: %2, a rule by %3</source>
        <translation>Do %1 czasu rzeczywistego: %2, reguła, autor: %3</translation>
    </message>
    <message>
        <source>A person&apos;s weather wins until the next step.</source>
        <translation>Pogoda ustawiona ręcznie trwa do następnego kroku.</translation>
    </message>
    <message>
        <source>A weather that you set lasts until the next step.</source>
        <translation>Ustawiona przez Ciebie pogoda potrwa do następnego kroku.</translation>
    </message>
    <message>
        <source>Then it goes back. What you change now stays.</source>
        <translation>Potem wrócą poprzednie ustawienia. Twoje zmiany zostaną.</translation>
    </message>
    <message>
        <source>Changed since, and will stay so: %1.</source>
        <extracomment>Such as &quot;the weather&quot; and &quot;the pin&quot;.</extracomment>
        <translation>Zmienione i tak zostanie: %1.</translation>
    </message>
    <message>
        <source>A name begins with a letter, has up to %1 letters, digits, _, - and dots, and is not “default”.</source>
        <translation>Nazwa zaczyna się literą, ma do %1 liter, cyfr, znaków _, - i kropek i nie brzmi „default”.</translation>
    </message>
    <message>
        <source>It fails, and is tried again: %1</source>
        <translation>Nie działa, próba zostanie ponowiona: %1</translation>
    </message>
</context>
<context>
    <name>PreferenceMenus</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Motyw</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
</context>
<context>
    <name>PresetComparer</name>
    <message>
        <source>the presets stand in another order</source>
        <translation>presety są w innej kolejności</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serwer</translation>
    </message>
    <message>
        <source>Preset %1</source>
        <translation>Preset %1</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>%1 czasu</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>co %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nigdy</translation>
    </message>
    <message>
        <source>the players&apos; world jumps</source>
        <translation>świat graczy przeskakuje</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nazwa</translation>
    </message>
    <message>
        <source>the alias %1 stands for</source>
        <translation>alias %1 oznacza</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Widzialność</translation>
    </message>
    <message>
        <source>How far away a dark object can still be told from the horizon.</source>
        <translation>Z jakiej odległości ciemny obiekt da się jeszcze odróżnić od horyzontu.</translation>
    </message>
    <message>
        <source>Haze height</source>
        <translation>Wysokość zamglenia</translation>
    </message>
    <message>
        <source>The haze is 2.7 times thinner this much higher up: low for a mist, high for dust or smoke.</source>
        <translation>O tyle wyżej zamglenie jest 2,7 raza rzadsze: mała wartość pasuje do mgiełki, duża do pyłu lub dymu.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grubość</translation>
    </message>
    <message>
        <source>How deep the fog lies on the ground. It fills the valleys too. At 0 there is none.</source>
        <translation>Jak gruba warstwa mgły leży na ziemi. Wypełnia też doliny. Przy 0 mgły nie ma.</translation>
    </message>
    <message>
        <source>The visibility inside the ground fog.</source>
        <translation>Widzialność wewnątrz mgły przyziemnej.</translation>
    </message>
    <message>
        <source>Patchiness</source>
        <translation>Niejednorodność</translation>
    </message>
    <message>
        <source>How much the ground fog breaks into banks.</source>
        <translation>Jak bardzo niejednorodna jest mgła przyziemna: od równej warstwy po osobne ławice.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>With Auto it snows at 1 °C and below, and rains above.</source>
        <translation>W trybie Auto przy 1 °C i poniżej pada śnieg, a powyżej deszcz.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Natężenie</translation>
    </message>
    <message>
        <source>How hard it rains or snows.</source>
        <translation>Jak mocno pada deszcz lub śnieg.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Kierunek</translation>
    </message>
    <message>
        <source>Where the wind at the clouds blows from, clockwise from north.</source>
        <translation>Skąd wieje wiatr na wysokości chmur, od północy zgodnie z ruchem wskazówek zegara.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Prędkość</translation>
    </message>
    <message>
        <source>The wind at the clouds. Higher layers move faster still.</source>
        <translation>Wiatr na wysokości chmur. Wyższe warstwy suną jeszcze szybciej.</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>The air temperature.</source>
        <translation>Temperatura powietrza.</translation>
    </message>
    <message>
        <source> °C</source>
        <translation> °C</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Poziom terenu</translation>
    </message>
    <message>
        <source>The world height that clouds and fog count from. Without it, the game takes the ground below the starting camera.</source>
        <translation>Wysokość w świecie, od której liczy się chmury i mgłę. Bez niej gra przyjmuje teren pod kamerą startową.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Each number arranges the same clouds in another way.</source>
        <translation>Każda liczba układa te same chmury inaczej.</translation>
    </message>
    <message>
        <source>Fog thickness</source>
        <translation>Grubość mgły</translation>
    </message>
    <message>
        <source>Visibility in fog</source>
        <translation>Widzialność we mgle</translation>
    </message>
    <message>
        <source>Kind of precipitation</source>
        <translation>Rodzaj opadu</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>Opad</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Kierunek wiatru</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Prędkość wiatru</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Zachmurzenie</translation>
    </message>
    <message>
        <source>Up to 1, how cloudy it is. Above 1, how hard it rains or snows.</source>
        <translation>Do 1 określa zachmurzenie. Powyżej 1 określa natężenie deszczu lub śniegu.</translation>
    </message>
    <message>
        <source>The game&apos;s older measure of fog. Under a clear sky the visibility is 2.5 times this.</source>
        <translation>Starsza miara mgły w grze. Przy bezchmurnym niebie widzialność jest 2,5 raza większa.</translation>
    </message>
</context>
<context>
    <name>RealDayWording</name>
    <message>
        <source>%1 +%2 d</source>
        <translation>%1 +%2 d</translation>
    </message>
    <message>
        <source>%1 −%2 d</source>
        <translation>%1 −%2 d</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Obserwacja</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognoza</translation>
    </message>
    <message>
        <source>From then on</source>
        <translation>Od tej pory</translation>
    </message>
    <message>
        <source>Gradually</source>
        <translation>Stopniowo</translation>
    </message>
    <message>
        <source>At times, %1%</source>
        <translation>Okresami, %1%</translation>
    </message>
    <message>
        <source>At times</source>
        <translation>Okresami</translation>
    </message>
    <message>
        <source>Perhaps, %1%</source>
        <translation>Możliwe, %1%</translation>
    </message>
    <message>
        <source>10 km+</source>
        <translation>10 km+</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Niewidoczne</translation>
    </message>
    <message>
        <source>None</source>
        <comment>clouds</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>%1, %2/8</source>
        <translation>%1, %2/8</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Cisza</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>%1°, %2 m/s</source>
        <translation>%1°, %2 m/s</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Za wcześnie</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>Klucz</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Bez zmiany</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Pominięta</translation>
    </message>
    <message>
        <source>Overruled</source>
        <translation>Zastąpiona</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Za późno</translation>
    </message>
    <message>
        <source>At the hours that were reported</source>
        <translation>W godzinach z depesz</translation>
    </message>
    <message>
        <source>%1 later than reported</source>
        <translation>O %1 później niż w depeszach</translation>
    </message>
    <message>
        <source>%1 earlier than reported</source>
        <translation>O %1 wcześniej niż w depeszach</translation>
    </message>
    <message>
        <source>The starting weather, and no key.</source>
        <translation>Pogoda początkowa, bez kluczy.</translation>
    </message>
    <message>
        <source>Nothing to write.</source>
        <translation>Nie ma nic do zapisania.</translation>
    </message>
    <message numerus="yes">
        <source>The starting weather and %n key(s), up to %1.</source>
        <translation>
            <numerusform>Pogoda początkowa i %n klucz, do %1.</numerusform>
            <numerusform>Pogoda początkowa i %n klucze, do %1.</numerusform>
            <numerusform>Pogoda początkowa i %n kluczy, do %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s), up to %1. The starting weather stays.</source>
        <translation>
            <numerusform>%n klucz, do %1. Pogoda początkowa się nie zmienia.</numerusform>
            <numerusform>%n klucze, do %1. Pogoda początkowa się nie zmienia.</numerusform>
            <numerusform>%n kluczy, do %1. Pogoda początkowa się nie zmienia.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>it is damaged</source>
        <translation>dane są uszkodzone</translation>
    </message>
</context>
<context>
    <name>ReportExplainer</name>
    <message>
        <source>No low cloud, and visibility of 10 km or more</source>
        <translation>Brak chmur niskich, widzialność 10 km lub więcej</translation>
    </message>
    <message>
        <source>Whole miles of the visibility</source>
        <translation>Pełne mile widzialności</translation>
    </message>
    <message>
        <source>Visibility of 10 km or more</source>
        <translation>Widzialność 10 km lub więcej</translation>
    </message>
    <message>
        <source>Visibility %1 m</source>
        <translation>Widzialność %1 m</translation>
    </message>
    <message>
        <source>No cloud</source>
        <translation>Bezchmurnie</translation>
    </message>
    <message>
        <source>Sky hidden by fog; one sees %1 m up into it</source>
        <translation>Niebo niewidoczne we mgle; widzialność pionowa %1 m</translation>
    </message>
    <message>
        <source>Temperature %1 °C</source>
        <translation>Temperatura %1 °C</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Cisza</translation>
    </message>
    <message>
        <source>Wind of %1 m/s, from no steady direction</source>
        <translation>Wiatr %1 m/s z kierunków zmiennych</translation>
    </message>
    <message>
        <source>Wind from %1° at %2 m/s, and half as fast again at the clouds</source>
        <translation>Wiatr z kierunku %1°, %2 m/s, na wysokości chmur o połowę szybszy</translation>
    </message>
    <message>
        <source>Cloud at an unreadable height</source>
        <translation>Chmury na nieczytelnej wysokości</translation>
    </message>
    <message>
        <source>%1, a few (1 to 2 oktas), from %2 m</source>
        <translation>%1, zachmurzenie małe (1–2 oktanty), od %2 m</translation>
    </message>
    <message>
        <source>%1, scattered (3 to 4 oktas), from %2 m</source>
        <translation>%1, zachmurzenie umiarkowane (3–4 oktanty), od %2 m</translation>
    </message>
    <message>
        <source>%1, broken (5 to 7 oktas), from %2 m</source>
        <translation>%1, zachmurzenie duże (5–7 oktantów), od %2 m</translation>
    </message>
    <message>
        <source>%1, overcast (8 oktas), from %2 m</source>
        <translation>%1, zachmurzenie całkowite (8 oktantów), od %2 m</translation>
    </message>
    <message>
        <source>%1: one layer more than the game draws</source>
        <translation>%1: o jedną warstwę więcej, niż rysuje gra</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>deszcz</translation>
    </message>
    <message>
        <source>unknown precipitation</source>
        <translation>opad nierozpoznany</translation>
    </message>
    <message>
        <source>drizzle</source>
        <translation>mżawka</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>śnieg</translation>
    </message>
    <message>
        <source>snow grains</source>
        <translation>śnieg ziarnisty</translation>
    </message>
    <message>
        <source>ice pellets</source>
        <translation>deszcz lodowy</translation>
    </message>
    <message>
        <source>ice crystals</source>
        <translation>słupki lodowe</translation>
    </message>
    <message>
        <source>small hail</source>
        <translation>krupa lub drobny grad</translation>
    </message>
    <message>
        <source>hail</source>
        <translation>grad</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>mgła</translation>
    </message>
    <message>
        <source>shallow</source>
        <translation>cienka warstwa</translation>
    </message>
    <message>
        <source>in patches</source>
        <translation>w płatach</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>częściowo</translation>
    </message>
    <message>
        <source>mist</source>
        <translation>zamglenie</translation>
    </message>
    <message>
        <source>haze</source>
        <translation>zmętnienie (suche zamglenie)</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>dym</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>pył</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>piasek</translation>
    </message>
    <message>
        <source>volcanic ash</source>
        <translation>popiół wulkaniczny</translation>
    </message>
    <message>
        <source>showers</source>
        <translation>opad przelotny</translation>
    </message>
    <message>
        <source>thunderstorm</source>
        <translation>burza</translation>
    </message>
    <message>
        <source>freezing</source>
        <translation>zjawisko marznące</translation>
    </message>
    <message>
        <source>drifting</source>
        <translation>zamieć niska</translation>
    </message>
    <message>
        <source>blowing</source>
        <translation>zamieć wysoka</translation>
    </message>
    <message>
        <source>rain showers</source>
        <translation>przelotny deszcz</translation>
    </message>
    <message>
        <source>snow showers</source>
        <translation>przelotny śnieg</translation>
    </message>
    <message>
        <source>thunderstorm with rain</source>
        <translation>burza z deszczem</translation>
    </message>
    <message>
        <source>freezing rain</source>
        <translation>marznący deszcz</translation>
    </message>
    <message>
        <source>freezing drizzle</source>
        <translation>marznąca mżawka</translation>
    </message>
    <message>
        <source>freezing fog</source>
        <translation>mgła osadzająca szadź</translation>
    </message>
    <message>
        <source>shallow fog</source>
        <translation>niska mgła przyziemna</translation>
    </message>
    <message>
        <source>fog patches</source>
        <translation>mgła w płatach</translation>
    </message>
    <message>
        <source>partial fog</source>
        <translation>mgła na części lotniska</translation>
    </message>
    <message>
        <source>rain and snow</source>
        <translation>deszcz ze śniegiem</translation>
    </message>
    <message>
        <source>light</source>
        <translation>słabe natężenie</translation>
    </message>
    <message>
        <source>heavy</source>
        <translation>silne natężenie</translation>
    </message>
    <message>
        <source>The kind of report</source>
        <translation>Rodzaj depeszy</translation>
    </message>
    <message>
        <source>The station</source>
        <translation>Stacja</translation>
    </message>
    <message>
        <source>Day and time of the observation</source>
        <translation>Dzień i godzina obserwacji</translation>
    </message>
    <message>
        <source>How far the wind&apos;s direction varies</source>
        <translation>Zakres zmian kierunku wiatru</translation>
    </message>
    <message>
        <source>Visibility along a runway, or its state</source>
        <translation>Widzialność wzdłuż drogi startowej lub jej stan</translation>
    </message>
    <message>
        <source>Air pressure</source>
        <translation>Ciśnienie atmosferyczne</translation>
    </message>
    <message>
        <source>The least visibility, in one direction</source>
        <translation>Widzialność minimalna, w jednym kierunku</translation>
    </message>
    <message>
        <source>Weather nearby, not at the station</source>
        <translation>Zjawisko w pobliżu, nie na stacji</translation>
    </message>
    <message>
        <source>Forecast or remarks</source>
        <translation>Prognoza lub uwagi</translation>
    </message>
    <message>
        <source>A station or other code</source>
        <translation>Stacja lub inny kod</translation>
    </message>
    <message>
        <source>Recent weather, over by now</source>
        <translation>Pogoda ubiegła, już zakończona</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nie zmierzono</translation>
    </message>
    <message>
        <source>Not a group that describes the sky</source>
        <translation>Ta grupa nie opisuje nieba</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>There is no such file. Mind the letter case.</source>
        <translation>Nie ma takiego pliku. Zwróć uwagę na wielkość liter.</translation>
    </message>
    <message>
        <source>It is a link that leads out of the resource.</source>
        <translation>To dowiązanie prowadzące poza zasób.</translation>
    </message>
    <message>
        <source>A manifest may have %1 MiB, and the scripts %2 MiB together.</source>
        <translation>Manifest może mieć %1 MiB, a skrypty łącznie %2 MiB.</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, which Lua cannot read. Save it as UTF-8.</source>
        <translation>Plik zapisano w UTF-16, którego Lua nie czyta. Zapisz go w UTF-8.</translation>
    </message>
    <message>
        <source>A resource&apos;s name is 1 to %1 letters, digits, dots, dashes or underscores.</source>
        <translation>Nazwa zasobu składa się z liter, cyfr, kropek, łączników lub podkreśleń, a jej długość wynosi od 1 do %1.</translation>
    </message>
    <message>
        <source>%1 is built in. Open its config.lua instead of running it.</source>
        <translation>Zasób %1 jest wbudowany. Zamiast go uruchamiać, otwórz jego config.lua.</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the resource.</source>
        <translation>„%1” nie jest ścieżką wewnątrz zasobu.</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>Nie można odczytać „%1”. %2</translation>
    </message>
    <message>
        <source>Open77 refuses a manifest of over 256 KiB.</source>
        <translation>Open77 odrzuca manifest większy niż 256 KiB.</translation>
    </message>
    <message>
        <source>Open77 cannot load %1, since it begins with a byte-order mark.</source>
        <translation>Open77 nie może wczytać %1, bo plik zaczyna się znacznikiem BOM.</translation>
    </message>
    <message>
        <source>A resource may have at most %1 dependencies.</source>
        <translation>Zasób może mieć najwyżej %1 zależności.</translation>
    </message>
    <message>
        <source>Open77 refuses “%1” as an export: it must name a global function.</source>
        <translation>Open77 odrzuca „%1” jako eksport: musi to być nazwa funkcji globalnej.</translation>
    </message>
    <message>
        <source>Open77 has no includes from another resource, such as “%1”. Call its exports instead.</source>
        <translation>Open77 nie dołącza plików z innego zasobu, takich jak „%1”. Zamiast tego wywołaj jego eksporty.</translation>
    </message>
    <message>
        <source>Wildcards may search at most %1 files.</source>
        <translation>Symbole wieloznaczne mogą przeszukać najwyżej %1 plików.</translation>
    </message>
    <message>
        <source>“%1” matches no file. As on Open77, **/ stands for one folder at least.</source>
        <translation>„%1” nie pasuje do żadnego pliku. Tak jak w Open77, **/ oznacza co najmniej jeden folder.</translation>
    </message>
    <message>
        <source>“%1” matches no file. Mind the letter case.</source>
        <translation>„%1” nie pasuje do żadnego pliku. Zwróć uwagę na wielkość liter.</translation>
    </message>
    <message>
        <source>A resource may have at most %1 scripts.</source>
        <translation>Zasób może mieć najwyżej tyle skryptów: %1.</translation>
    </message>
    <message>
        <source>Open77 refuses “%1” as a script, since it does not end in .lua.</source>
        <translation>Open77 odrzuca „%1” jako skrypt, bo nazwa nie kończy się na .lua.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Ma ponad %1 MiB.</translation>
    </message>
</context>
<context>
    <name>ResourceDraft</name>
    <message>
        <source>%1 is no resource: it has no %2.</source>
        <translation>%1 nie jest zasobem: brak pliku %2.</translation>
    </message>
    <message>
        <source>the resource %1</source>
        <translation>zasób %1</translation>
    </message>
    <message>
        <source>%1 is there already, and is left as it is.</source>
        <translation>%1 już tam jest i pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>Cannot make %1.</source>
        <translation>Nie można utworzyć %1.</translation>
    </message>
    <message>
        <source>%1 leads out of the resource, or its folder is gone.</source>
        <translation>%1 prowadzi poza zasób albo jego folder zniknął.</translation>
    </message>
    <message>
        <source>%1 Saved before that: %2.</source>
        <translation>%1 Wcześniej zapisano: %2.</translation>
    </message>
</context>
<context>
    <name>Revision</name>
    <message>
        <source>%1 could not be copied out of it.</source>
        <translation>Nie udało się skopiować z niej %1.</translation>
    </message>
</context>
<context>
    <name>RouteAnswer</name>
    <message>
        <source>Tracks: %1, with %2 km</source>
        <translation>Tory: %1, łącznie %2 km</translation>
    </message>
    <message>
        <source>Their heights: %1 m to %2 m</source>
        <translation>Ich wysokości: od %1 m do %2 m</translation>
    </message>
    <message>
        <source>Clouds and fog count from: %1 m</source>
        <translation>Chmury i mgła liczą się od: %1 m</translation>
    </message>
    <message>
        <source>In fog: %1 km, below %2 m</source>
        <translation>We mgle: %1 km, poniżej %2 m</translation>
    </message>
    <message>
        <source>No ground fog</source>
        <translation>Brak mgły przyziemnej</translation>
    </message>
    <message>
        <source>In cloud: %1 km</source>
        <translation>W chmurach: %1 km</translation>
    </message>
    <message>
        <source>Triangles of terrain: %1</source>
        <translation>Trójkąty terenu: %1</translation>
    </message>
    <message>
        <source>Models left out: %1. Billboards left out: %2</source>
        <translation>Pominięte modele: %1. Pominięte billboardy: %2</translation>
    </message>
</context>
<context>
    <name>RouteWording</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>%1 of %2 km in fog, and %3 km in cloud</source>
        <translation>%1 z %2 km we mgle i %3 km w chmurach</translation>
    </message>
    <message>
        <source>%1 of %2 km in fog</source>
        <translation>%1 z %2 km we mgle</translation>
    </message>
    <message>
        <source>%1 of %2 km in cloud</source>
        <translation>%1 z %2 km w chmurach</translation>
    </message>
    <message>
        <source>The fog lies below all %1 km of track</source>
        <translation>Mgła leży poniżej wszystkich torów (%1 km)</translation>
    </message>
    <message>
        <source>No ground fog on %1 km of track</source>
        <translation>Brak mgły przyziemnej na %1 km torów</translation>
    </message>
    <message>
        <source>The signal is seen from %1: %2.</source>
        <translation>Sygnał widać z odległości %1: %2.</translation>
    </message>
    <message>
        <source>The board&apos;s outline is seen from %1: %2.</source>
        <translation>Zarys tablicy widać z odległości %1: %2.</translation>
    </message>
    <message>
        <source>The board is seen from %1: %2.</source>
        <translation>Tablicę widać z odległości %1: %2.</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>ponad %1</translation>
    </message>
    <message>
        <source>lost at %1</source>
        <translation>z %1 nie widać</translation>
    </message>
    <message>
        <source>behind terrain at %1</source>
        <translation>z %1 zasłania teren</translation>
    </message>
    <message>
        <source>in sight at %1</source>
        <translation>z %1 widać</translation>
    </message>
</context>
<context>
    <name>SampleIncludes</name>
    <message>
        <source>the sample needs this name, and another file has it</source>
        <translation>przykład potrzebuje tej nazwy, a nosi ją inny plik</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>A day&apos;s colours and a weather table, on pixel art.</source>
        <translation>Kolory doby i tabela pogody na grafice pikselowej.</translation>
    </message>
    <message>
        <source>A server&apos;s weather presets, each with its own sky.</source>
        <translation>Presety pogody serwera, każdy z własnym niebem.</translation>
    </message>
    <message>
        <source>A line that climbs out of the fog. Drag its clouds, or ride it.</source>
        <translation>Linia kolejowa wspina się ponad mgłę. Przesuwaj chmury albo rusz w trasę.</translation>
    </message>
</context>
<context>
    <name>SavedServers</name>
    <message>
        <source>%1 is there already, and is left as it is. Copy the entry into its principals instead.</source>
        <translation>%1 już tam jest i pozostaje bez zmian. Zamiast tego skopiuj wpis do jego listy principals.</translation>
    </message>
    <message>
        <source>That password does not open %1. If it is right, the file&apos;s cipher is too old; export the certificate as PEM.</source>
        <translation>To hasło nie otwiera %1. Jeśli jest poprawne, szyfr pliku jest zbyt stary; wyeksportuj certyfikat jako PEM.</translation>
    </message>
</context>
<context>
    <name>ScriptWording</name>
    <message>
        <source>Welkin lacks %1, so it is nil here.</source>
        <translation>Welkin nie ma %1, więc tutaj jest to nil.</translation>
    </message>
    <message>
        <source>Open77 would refuse %1 at file scope (resource_preparing). Move it into a thread, or a handler of onResourceStart.</source>
        <translation>Open77 odrzuciłby %1 na poziomie pliku (resource_preparing). Przenieś to do wątku lub do procedury obsługi onResourceStart.</translation>
    </message>
    <message>
        <source>Open77 would refuse %1 while the resource stops (resource_stopping). Undo a change at the next start instead.</source>
        <translation>Open77 odrzuciłby %1 podczas zatrzymywania zasobu (resource_stopping). Zamiast tego cofnij zmianę przy następnym uruchomieniu.</translation>
    </message>
    <message>
        <source>Open77 would refuse %1 (%2).</source>
        <translation>Open77 odrzuciłby %1 (%2).</translation>
    </message>
    <message>
        <source>It needs more than %1 MiB of memory.</source>
        <translation>Potrzebuje ponad %1 MiB pamięci.</translation>
    </message>
    <message>
        <source>It ran for over %1 s without a pause. A loop needs a Wait, and a pattern may backtrack without end.</source>
        <translation>Działał ponad %1 s bez przerwy. Pętla wymaga Wait, a wzorzec może nawracać bez końca.</translation>
    </message>
    <message>
        <source>An event storm: too many events, calls or changes at once. Does a loop lack a Wait, or a handler set off its own event?</source>
        <translation>Lawina zdarzeń: za dużo zdarzeń, wywołań lub zmian naraz. Czy w pętli brakuje Wait albo procedura obsługi wyzwala własne zdarzenie?</translation>
    </message>
    <message>
        <source>It cannot keep up with the events that it is sent.</source>
        <translation>Nie nadąża za zdarzeniami, które dostaje.</translation>
    </message>
    <message>
        <source>Cannot start %1, which runs the scripts.</source>
        <translation>Nie można uruchomić programu %1, który wykonuje skrypty.</translation>
    </message>
    <message>
        <source>The process that ran it has ended unexpectedly.</source>
        <translation>Proces, który go wykonywał, nieoczekiwanie się zakończył.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>ostrzeżenie: %1</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>%1 is no folder</source>
        <translation>%1 nie jest folderem</translation>
    </message>
    <message>
        <source>Not reloaded, and the old certificate stays: %1</source>
        <translation>Nie wczytano ponownie, zostaje stary certyfikat: %1</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Wczytano ponownie %1</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Start, hour</source>
        <translation>Start, godzina</translation>
    </message>
    <message>
        <source>Start, minute</source>
        <translation>Start, minuta</translation>
    </message>
    <message>
        <source>Start, second</source>
        <translation>Start, sekunda</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Zegar zatrzymany</translation>
    </message>
    <message>
        <source>The clock stands still when the server starts.</source>
        <translation>Po starcie serwera zegar stoi.</translation>
    </message>
    <message>
        <source>First weather</source>
        <translation>Pogoda początkowa</translation>
    </message>
    <message>
        <source>The preset that the server starts with.</source>
        <translation>Preset, z którym startuje serwer.</translation>
    </message>
    <message>
        <source>It lasts</source>
        <translation>Czas trwania</translation>
    </message>
    <message>
        <source>Random weather</source>
        <translation>Losowa pogoda</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorytet</translation>
    </message>
    <message>
        <source>How firmly the game is told to show this weather, against its quests&apos;.</source>
        <translation>Pierwszeństwo tej pogody przed pogodą narzucaną przez zadania w grze.</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Wysyłanie stanu</translation>
    </message>
    <message>
        <source>How often the server sends every player its state.</source>
        <translation>Jak często serwer wysyła swój stan każdemu graczowi.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Harmonogram</translation>
    </message>
    <message>
        <source>Request limit</source>
        <translation>Odstęp zapytań</translation>
    </message>
    <message>
        <source>A player who asks again sooner gets no answer.</source>
        <translation>Gracz, który zapyta ponownie wcześniej, nie dostanie odpowiedzi.</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Synchronizacja</translation>
    </message>
    <message>
        <source>How often a client asks for the state, and measures its round trip.</source>
        <translation>Jak często klient pyta o stan i mierzy czas obiegu.</translation>
    </message>
    <message>
        <source>How often a client compares the game&apos;s clock with the server&apos;s.</source>
        <translation>Jak często klient porównuje zegar gry z zegarem serwera.</translation>
    </message>
    <message>
        <source>How often a client makes sure that the game shows the server&apos;s weather.</source>
        <translation>Jak często klient upewnia się, że gra pokazuje pogodę serwera.</translation>
    </message>
    <message>
        <source>Drift tolerance</source>
        <translation>Tolerancja zegara</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Latency cap</source>
        <translation>Limit opóźnienia</translation>
    </message>
    <message>
        <source>The most that a client allows for the time that an answer took.</source>
        <translation>Największa poprawka klienta na czas oczekiwania na odpowiedź.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokół</translation>
    </message>
    <message>
        <source>A client takes only snapshots of its own protocol.</source>
        <translation>Klient przyjmuje tylko migawki własnego protokołu.</translation>
    </message>
    <message>
        <source>Engine name</source>
        <translation>Nazwa w silniku</translation>
    </message>
    <message>
        <source>The game&apos;s own name of the weather that it shows.</source>
        <translation>Nazwa, pod którą gra zna pokazywaną pogodę.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Waga</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Najkrócej</translation>
    </message>
    <message>
        <source>It lasts at least this long, in real time.</source>
        <translation>Trwa co najmniej tyle, w czasie rzeczywistym.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Najdłużej</translation>
    </message>
    <message>
        <source>It lasts at most this long, in real time.</source>
        <translation>Trwa najwyżej tyle, w czasie rzeczywistym.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Przejście</translation>
    </message>
    <message>
        <source>The game time when the server starts.</source>
        <translation>Czas gry w chwili startu serwera.</translation>
    </message>
    <message>
        <source>Game seconds to a real one. The game&apos;s own clock runs at 8.</source>
        <translation>Sekundy gry na jedną rzeczywistą. Własny zegar gry ma tempo 8.</translation>
    </message>
    <message>
        <source>Real time until the first random weather.</source>
        <translation>Czas rzeczywisty do pierwszego losowania.</translation>
    </message>
    <message>
        <source>Pick the next preset at random, by weight, when one is over.</source>
        <translation>Gdy preset się kończy, losuj następny według wag.</translation>
    </message>
    <message>
        <source>How often the server looks whether it is time for new weather.</source>
        <translation>Jak często serwer sprawdza, czy pora na losowanie.</translation>
    </message>
    <message>
        <source>The game&apos;s clock is set only when it is further off than this, in game time.</source>
        <translation>Zegar gry jest ustawiany tylko wtedy, gdy odchyłka przekracza tę wartość, w czasie gry.</translation>
    </message>
    <message>
        <source>Its chance of being picked, against the other presets&apos;.</source>
        <translation>Szansa w losowaniu względem pozostałych presetów.</translation>
    </message>
    <message>
        <source>How long the change to it takes, in real time.</source>
        <translation>Ile trwa przejście do niego, w czasie rzeczywistym.</translation>
    </message>
    <message>
        <source>Clock check</source>
        <translation>Kontrola zegara</translation>
    </message>
    <message>
        <source>Weather check</source>
        <translation>Kontrola pogody</translation>
    </message>
</context>
<context>
    <name>SharedConstantButton</name>
    <message>
        <source>Change Everywhere</source>
        <translation>Zmień wszędzie</translation>
    </message>
    <message>
        <source>Change &apos;%1&apos; for all its users (%2).</source>
        <translation>Zmień „%1” we wszystkich miejscach użycia (%2).</translation>
    </message>
</context>
<context>
    <name>Sky</name>
    <message>
        <source>Cumulus</source>
        <translation>Cumulus</translation>
    </message>
    <message>
        <source>Fair-weather heaps on one flat base</source>
        <translation>Kłębiaste chmury pięknej pogody o wspólnej płaskiej podstawie</translation>
    </message>
    <message>
        <source>Towering cumulus</source>
        <translation>Cumulus congestus</translation>
    </message>
    <message>
        <source>Heaps that have grown kilometres tall</source>
        <translation>Kłębiaste chmury wypiętrzone na kilometry</translation>
    </message>
    <message>
        <source>Cumulonimbus</source>
        <translation>Cumulonimbus</translation>
    </message>
    <message>
        <source>Thunderclouds that spread into anvils</source>
        <translation>Chmury burzowe rozlewające się w kowadła</translation>
    </message>
    <message>
        <source>Stratocumulus</source>
        <translation>Stratocumulus</translation>
    </message>
    <message>
        <source>A low sheet of soft lumps with bright seams</source>
        <translation>Niska warstwa miękkich brył z jasnymi prześwitami</translation>
    </message>
    <message>
        <source>Stratus</source>
        <translation>Stratus</translation>
    </message>
    <message>
        <source>A low, even grey that hides the hilltops</source>
        <translation>Niska, jednolita szarość skrywająca szczyty wzgórz</translation>
    </message>
    <message>
        <source>Nimbostratus</source>
        <translation>Nimbostratus</translation>
    </message>
    <message>
        <source>The thick, dark cloud of steady rain</source>
        <translation>Gruba, ciemna chmura ciągłego deszczu</translation>
    </message>
    <message>
        <source>Altocumulus</source>
        <translation>Altocumulus</translation>
    </message>
    <message>
        <source>Flocks of small, shaded cloudlets</source>
        <translation>Ławice małych, cieniowanych obłoczków</translation>
    </message>
    <message>
        <source>Altostratus</source>
        <translation>Altostratus</translation>
    </message>
    <message>
        <source>A grey veil with a watery sun</source>
        <translation>Szara zasłona z rozmytym słońcem</translation>
    </message>
    <message>
        <source>Cirrus</source>
        <translation>Cirrus</translation>
    </message>
    <message>
        <source>High fibres of ice, combed by the wind</source>
        <translation>Wysokie włókna lodu czesane wiatrem</translation>
    </message>
    <message>
        <source>Cirrostratus</source>
        <translation>Cirrostratus</translation>
    </message>
    <message>
        <source>A milky veil with a halo round the sun</source>
        <translation>Mleczna zasłona z halo wokół słońca</translation>
    </message>
    <message>
        <source>Cirrocumulus</source>
        <translation>Cirrocumulus</translation>
    </message>
    <message>
        <source>Fine white grains and ripples, very high</source>
        <translation>Drobne białe ziarna i zmarszczki, bardzo wysoko</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Deszcz</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Śnieg</translation>
    </message>
    <message>
        <source>An example: the game generates this weather (climate %1).</source>
        <translation>Przykład: tę pogodę generuje gra (climate %1).</translation>
    </message>
    <message>
        <source>Lying snow is not shown.</source>
        <translation>Pokrywa śnieżna nie jest pokazywana.</translation>
    </message>
    <message>
        <source>Not all of the ground has been loaded.</source>
        <translation>Nie wczytano całego terenu.</translation>
    </message>
    <message>
        <source>Models, textures and billboards are not shown.</source>
        <translation>Modele, tekstury i billboardy nie są pokazane.</translation>
    </message>
    <message>
        <source>The camera is underground or indoors, which is not drawn.</source>
        <translation>Kamera jest pod ziemią lub pod dachem, a wnętrza nie są rysowane.</translation>
    </message>
</context>
<context>
    <name>SourceView</name>
    <message>
        <source>Esc leaves the text.</source>
        <translation>Esc wychodzi z edytora.</translation>
    </message>
</context>
<context>
    <name>Starters</name>
    <message>
        <source>Mild day</source>
        <translation>Łagodny dzień</translation>
    </message>
    <message>
        <source>A rosy dawn, a golden evening and a blue night.</source>
        <translation>Różowy świt, złoty wieczór i granatowa noc.</translation>
    </message>
    <message>
        <source>Midsummer</source>
        <translation>Pełnia lata</translation>
    </message>
    <message>
        <source>Long, warm evenings, and a short night that stays light.</source>
        <translation>Długie, ciepłe wieczory i krótka, jasna noc.</translation>
    </message>
    <message>
        <source>Northern winter</source>
        <translation>Północna zima</translation>
    </message>
    <message>
        <source>A few pale hours between long blue twilights.</source>
        <translation>Kilka bladych godzin między długim świtem a zmierzchem.</translation>
    </message>
    <message>
        <source>Desert day</source>
        <translation>Dzień na pustyni</translation>
    </message>
    <message>
        <source>A glaring noon, a quick red sunset and a cold violet night.</source>
        <translation>Oślepiające południe, czerwony zachód i zimna, fioletowa noc.</translation>
    </message>
    <message>
        <source>Lowlands</source>
        <translation>Niziny</translation>
    </message>
    <message>
        <source>Mostly fair, with showers, and mist in the woods.</source>
        <translation>Przeważnie pogodnie, przelotne deszcze i mgła w lesie.</translation>
    </message>
    <message>
        <source>Wet coast</source>
        <translation>Deszczowe wybrzeże</translation>
    </message>
    <message>
        <source>Rain and sea fog, and weather that changes fast.</source>
        <translation>Deszcz, morska mgła i szybko zmienna pogoda.</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Góry</translation>
    </message>
    <message>
        <source>Rain in the valley, and more snow the higher you climb.</source>
        <translation>Deszcz w dolinie, a im wyżej, tym więcej śniegu.</translation>
    </message>
    <message>
        <source>Ashlands</source>
        <translation>Kraina popiołu</translation>
    </message>
    <message>
        <source>Dry plains below a volcano that seldom rests.</source>
        <translation>Suche równiny pod wulkanem, który rzadko śpi.</translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>it is damaged (%1)</source>
        <translation>jest uszkodzony (%1)</translation>
    </message>
    <message>
        <source>it is of version %1, from a newer Welkin</source>
        <translation>ma wersję %1, z nowszego Welkina</translation>
    </message>
    <message>
        <source>`welkinState`, `savedAt` or `scopes` is missing</source>
        <translation>brakuje `welkinState`, `savedAt` lub `scopes`</translation>
    </message>
    <message>
        <source>at scope %1</source>
        <translation>w zakresie %1</translation>
    </message>
    <message>
        <source>another server is using the state file %1</source>
        <translation>inny serwer używa pliku stanu %1</translation>
    </message>
    <message>
        <source>The state file %1 is empty: starting from the defaults</source>
        <translation>Plik stanu %1 jest pusty: start z ustawień domyślnych</translation>
    </message>
    <message>
        <source>cannot use the state file %1: %2. It is left as it is; move it away to start from the defaults</source>
        <translation>nie można użyć pliku stanu %1: %2. Pozostaje bez zmian; przenieś go, aby zacząć od ustawień domyślnych</translation>
    </message>
    <message>
        <source>The state file %1 is up to date again</source>
        <translation>Plik stanu %1 jest znów aktualny</translation>
    </message>
    <message>
        <source>cannot use the plan %1: %2. It is left as it is; move it away to start without one</source>
        <translation>nie można użyć planu %1: %2. Pozostaje bez zmian; przenieś go, aby zacząć bez planu</translation>
    </message>
</context>
<context>
    <name>StockWidgets</name>
    <message>
        <source>preview only</source>
        <translation>tylko podgląd</translation>
    </message>
    <message>
        <source>The game&apos;s file does not hold this, so the game will not show it. It is saved beside that file, in one whose name ends in .welkin.</source>
        <translation>Plik gry tego nie przechowuje, więc gra tego nie pokaże. Zapisuje się to obok niego, w pliku o nazwie kończącej się na .welkin.</translation>
    </message>
</context>
<context>
    <name>Studio</name>
    <message>
        <source>A studio for a game&apos;s sky.</source>
        <translation>Studio nieba do gier.</translation>
    </message>
    <message>
        <source>A scenery, TypeScript or its folder, a config.lua, a .welkin file, or a PNG that Welkin saved.</source>
        <translation>Sceneria, TypeScript lub jego folder, config.lua, plik .welkin lub PNG zapisany przez program Welkin.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Light snow</source>
        <translation>Słaby śnieg</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Śnieg</translation>
    </message>
    <message>
        <source>Heavy snow</source>
        <translation>Intensywny śnieg</translation>
    </message>
    <message>
        <source>Light rain</source>
        <translation>Słaby deszcz</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Burza</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Deszcz</translation>
    </message>
    <message>
        <source>Heavy rain</source>
        <translation>Ulewa</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>the sky</comment>
        <translation>Bezchmurnie</translation>
    </message>
    <message>
        <source>A few clouds</source>
        <translation>Nieco chmur</translation>
    </message>
    <message>
        <source>Partly cloudy</source>
        <translation>Sporo chmur</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Chmurno</translation>
    </message>
    <message>
        <source>Overcast</source>
        <comment>the sky</comment>
        <translation>Pochmurno</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Mgła</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Mgiełka</translation>
    </message>
</context>
<context>
    <name>SystemCheck</name>
    <message>
        <source>The colours are wrong: the sky is %1 and the ground %2.</source>
        <translation>Kolory są błędne: niebo ma kolor %1, a ziemia %2.</translation>
    </message>
    <message>
        <source>Qt cannot write and read %1.</source>
        <translation>Qt nie potrafi zapisać i odczytać formatu %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A label and its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1: zaliczone</translation>
    </message>
    <message>
        <source>%1: FAILED. %2</source>
        <translation>%1: BŁĄD. %2</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>OpenGL vendor</source>
        <translation>Dostawca OpenGL</translation>
    </message>
    <message>
        <source>OpenGL renderer</source>
        <translation>Urządzenie OpenGL</translation>
    </message>
    <message>
        <source>OpenGL version</source>
        <translation>Wersja OpenGL</translation>
    </message>
    <message>
        <source>Starting OpenGL</source>
        <translation>Uruchamianie OpenGL</translation>
    </message>
    <message>
        <source>Drawing a clear noon</source>
        <translation>Rysowanie pogodnego południa</translation>
    </message>
    <message>
        <source>Drawing an overcast</source>
        <translation>Rysowanie pełnego zachmurzenia</translation>
    </message>
    <message>
        <source>Drawing fog and rain at night</source>
        <translation>Rysowanie mgły i deszczu nocą</translation>
    </message>
    <message>
        <source>Writing PNG and JPEG</source>
        <translation>Zapis PNG i JPEG</translation>
    </message>
</context>
<context>
    <name>TableComparer</name>
    <message>
        <source>a spell lasts</source>
        <translation>przedział trwa</translation>
    </message>
    <message>
        <source>real time; every forecast changes</source>
        <translation>czas rzeczywisty; zmieniają się wszystkie prognozy</translation>
    </message>
    <message>
        <source>a fade takes</source>
        <translation>przenikanie trwa</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>czas rzeczywisty</translation>
    </message>
    <message>
        <source>Sky %1 over %2</source>
        <translation>Niebo %1 nad: %2</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>własne</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>niebo</translation>
    </message>
    <message>
        <source>the same shares, at other times</source>
        <translation>te same udziały, w innych chwilach</translation>
    </message>
    <message>
        <source>strength of %1</source>
        <translation>natężenie %1</translation>
    </message>
    <message>
        <source>its kinds stand in another order</source>
        <translation>rodzaje pogody są w innej kolejności</translation>
    </message>
    <message>
        <source>no effect while the sky %1 decides</source>
        <translation>bez wpływu, dopóki decyduje niebo %1</translation>
    </message>
    <message>
        <source>weight of %1</source>
        <translation>waga %1</translation>
    </message>
    <message>
        <source>%1 %2 of the time</source>
        <translation>%1 %2 czasu</translation>
    </message>
    <message>
        <source>Weather table</source>
        <translation>Tabela pogody</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nazwa</translation>
    </message>
</context>
<context>
    <name>TypedValue</name>
    <message>
        <source>&apos;%1&apos; is not a number, so the value stays as it was.</source>
        <translation>„%1” nie jest liczbą, więc wartość się nie zmienia.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number in %2, so the value stays as it was.</source>
        <translation>„%1” nie jest liczbą w %2, więc wartość się nie zmienia.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither an hour such as 20:15 nor a share of the day from 0 to 1.</source>
        <translation>„%1” nie jest ani godziną, np. 20:15, ani częścią doby od 0 do 1.</translation>
    </message>
    <message>
        <source>This field needs a number, so the value stays as it was.</source>
        <translation>To pole wymaga liczby, więc wartość się nie zmienia.</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>an untitled %1</source>
        <translation>%1 (bez nazwy)</translation>
    </message>
</context>
<context>
    <name>ValueComparer</name>
    <message>
        <source>%1 may differ: something that goes into %2 has changed</source>
        <translation>%1 może się różnić: zmieniło się coś, od czego zależy %2</translation>
    </message>
    <message>
        <source>%1 may differ: %2</source>
        <translation>%1 może się różnić: %2</translation>
    </message>
    <message>
        <source>%1 is not known, but is written alike on both sides: %2</source>
        <translation>%1 ma nieznaną wartość, ale po obu stronach ten sam zapis: %2</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>WeatherCommands</name>
    <message>
        <source>Paste the weather</source>
        <translation>Wklejenie pogody</translation>
    </message>
    <message>
        <source>Use the Moment&apos;s weather</source>
        <translation>Użycie pogody Momentu</translation>
    </message>
</context>
<context>
    <name>WeatherComparer</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>visibility</source>
        <translation>widzialność</translation>
    </message>
    <message>
        <source>haze height</source>
        <translation>wysokość zamglenia</translation>
    </message>
    <message>
        <source>fog thickness</source>
        <translation>grubość mgły</translation>
    </message>
    <message>
        <source>visibility in fog</source>
        <translation>widzialność we mgle</translation>
    </message>
    <message>
        <source>wind direction</source>
        <translation>kierunek wiatru</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>wind speed</source>
        <translation>prędkość wiatru</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>elevation</source>
        <translation>poziom terenu</translation>
    </message>
    <message>
        <source>patchiness of the fog</source>
        <translation>niejednorodność mgły</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>temperatura</translation>
    </message>
    <message>
        <source>seed of the clouds</source>
        <translation>ziarno chmur</translation>
    </message>
    <message>
        <source>precipitation</source>
        <translation>opad</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%1 %2 na %3</translation>
    </message>
    <message>
        <source>cloud layer</source>
        <translation>warstwa chmur</translation>
    </message>
    <message>
        <source>%1 cover</source>
        <translation>pokrycie warstwy %1</translation>
    </message>
    <message>
        <source>%1 base</source>
        <translation>podstawa warstwy %1</translation>
    </message>
    <message>
        <source>%1 top</source>
        <translation>wierzchołek warstwy %1</translation>
    </message>
    <message>
        <source>%1 density</source>
        <translation>gęstość warstwy %1</translation>
    </message>
    <message>
        <source>colour of the haze</source>
        <translation>kolor zamglenia</translation>
    </message>
    <message>
        <source>dew point</source>
        <translation>punkt rosy</translation>
    </message>
    <message>
        <source>climate</source>
        <translation>klimat</translation>
    </message>
    <message>
        <source>lying snow</source>
        <translation>pokrywa śnieżna</translation>
    </message>
    <message>
        <source>%1, as the game reads it</source>
        <translation>%1, tak jak w grze</translation>
    </message>
</context>
<context>
    <name>WeatherLanes</name>
    <message>
        <source>Cloud cover</source>
        <translation>Chmury</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Widzialność</translation>
    </message>
    <message>
        <source>Rain, snow</source>
        <translation>Opad</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>the sky</comment>
        <translation>bezchmurnie</translation>
    </message>
    <message>
        <source>%1/8</source>
        <translation>%1/8</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%L1 km</source>
        <translation>%L1 km</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>bez opadu</translation>
    </message>
    <message>
        <source>snow %1%</source>
        <translation>śnieg %1%</translation>
    </message>
    <message>
        <source>rain %1%</source>
        <translation>deszcz %1%</translation>
    </message>
</context>
<context>
    <name>WeatherSource</name>
    <message>
        <source>The file&apos;s sky</source>
        <translation>Niebo z pliku</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Harmonogram</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>The scenery&apos;s keys</source>
        <translation>Klucze scenerii</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>pogodnie</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>deszcz</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>śnieg</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>mgła</translation>
    </message>
</context>
<context>
    <name>Webp</name>
    <message>
        <source>a WebP has at most %1 pixels a side</source>
        <translation>bok obrazu WebP ma najwyżej %1 pikseli</translation>
    </message>
    <message>
        <source>the picture is too large for a WebP</source>
        <translation>obraz jest za duży dla formatu WebP</translation>
    </message>
    <message>
        <source>a WebP holds at most 4 GB</source>
        <translation>plik WebP mieści najwyżej 4 GB</translation>
    </message>
</context>
<context>
    <name>WorldWords</name>
    <message>
        <source>day %1 of the year</source>
        <translation>%1. dzień roku</translation>
    </message>
    <message>
        <source>today</source>
        <translation>dzisiaj</translation>
    </message>
    <message>
        <source>Poland&apos;s</source>
        <translation>polska</translation>
    </message>
    <message>
        <source>time</source>
        <translation>godzina</translation>
    </message>
    <message>
        <source>the player&apos;s own</source>
        <translation>z zegara gracza</translation>
    </message>
    <message>
        <source>a weather section</source>
        <translation>sekcja pogody</translation>
    </message>
    <message>
        <source>given by</source>
        <translation>źródło</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>zachmurzenie</translation>
    </message>
    <message>
        <source>fog range</source>
        <translation>zasięg mgły</translation>
    </message>
    <message>
        <source>keeping atmo in step</source>
        <translation>synchronizacja atmo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>date</source>
        <translation>data</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>temperatura</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Położenie</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>szerokość geograficzna</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>długość geograficzna</translation>
    </message>
    <message>
        <source>time zone</source>
        <translation>strefa czasowa</translation>
    </message>
    <message>
        <source>Starting weather</source>
        <translation>Pogoda początkowa</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Tracks and terrain</source>
        <translation>Tory i teren</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>zmieniono</translation>
    </message>
    <message>
        <source>Unknown on both sides</source>
        <translation>Nieznane po obu stronach</translation>
    </message>
    <message>
        <source>Unknown on the new side</source>
        <translation>Nieznane w nowej wersji</translation>
    </message>
    <message>
        <source>Unknown on the old side</source>
        <translation>Nieznane w starej wersji</translation>
    </message>
</context>
<context>
    <name>welkin::AdminsRow</name>
    <message>
        <source>Who is attached</source>
        <translation>Kto jest połączony</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Klucze…</translation>
    </message>
    <message>
        <source>List, add and revoke the keys of this server&apos;s admins.</source>
        <translation>Przeglądaj, dodawaj i unieważniaj klucze administratorów tego serwera.</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (Ty)</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, od %2</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Połączeni: %1</translation>
    </message>
</context>
<context>
    <name>welkin::AtmoGroup</name>
    <message>
        <source>Atmo</source>
        <translation>Atmo</translation>
    </message>
    <message>
        <source>Random overcast</source>
        <translation>Losowe zachmurzenie</translation>
    </message>
    <message>
        <source>These figures make the weather until you change something below. That adds a weather section, which takes over from them.</source>
        <translation>Te liczby wyznaczają pogodę, dopóki nie zmienisz czegoś poniżej. Wtedy powstanie sekcja pogody, która je zastąpi.</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Zachmurzenie</translation>
    </message>
    <message>
        <source>Fog range</source>
        <translation>Zasięg mgły</translation>
    </message>
    <message>
        <source>Fog range from</source>
        <translation>Zasięg mgły od</translation>
    </message>
    <message>
        <source>Fog range to</source>
        <translation>Zasięg mgły do</translation>
    </message>
    <message>
        <source>At each start, the game picks the overcast at random between 0 and the value below.</source>
        <translation>Przy każdym starcie gra losuje zachmurzenie od 0 do wartości poniżej.</translation>
    </message>
</context>
<context>
    <name>welkin::AtmoInStepBox</name>
    <message>
        <source>Keep atmo in step</source>
        <translation>Synchronizuj atmo</translation>
    </message>
    <message>
        <source>Builds of the game without weather sections go by &apos;atmo&apos; alone. While this is ticked, each edit also writes the nearest overcast and fog range there. A comment in the file keeps the choice.</source>
        <translation>Wersje gry bez sekcji pogody kierują się tylko „atmo”. Gdy to pole jest zaznaczone, każda edycja wpisuje tam też najbliższe zachmurzenie i zasięg mgły. Wybór jest zapamiętany w komentarzu w pliku.</translation>
    </message>
</context>
<context>
    <name>welkin::BackdropGroup</name>
    <message>
        <source>Your own backdrop</source>
        <translation>Własne tło</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Tło</translation>
    </message>
    <message>
        <source>A picture of this place, or its whole map, to take the village&apos;s place. It can be dropped on the window too.</source>
        <translation>Obraz tego miejsca lub cała jego mapa zamiast wioski. Można go też upuścić na okno.</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>Inne miejsca</translation>
    </message>
    <message>
        <source>The backdrop of each place that has none of its own.</source>
        <translation>Tło każdego miejsca, które nie ma własnego.</translation>
    </message>
    <message>
        <source>Smooth art</source>
        <translation>Gładka grafika</translation>
    </message>
    <message>
        <source>The camera follows the hero. Drag the picture to pan, turn the wheel to zoom, and double-click to put the hero there.</source>
        <translation>Kamera podąża za bohaterem. Przeciągnij obraz, aby go przesunąć, obróć kółko, aby przybliżyć, i kliknij dwukrotnie, aby postawić tam bohatera.</translation>
    </message>
    <message>
        <source>Smooth art is scaled freely, to fill the view. Pixel art gets a whole zoom.</source>
        <translation>Gładka grafika jest skalowana dowolnie, aby wypełnić widok. Pikselowa dostaje całkowite powiększenie.</translation>
    </message>
</context>
<context>
    <name>welkin::BookmarksPanel</name>
    <message>
        <source>Remove the bookmark</source>
        <translation>Usuń zakładkę</translation>
    </message>
    <message>
        <source>Note of a new bookmark</source>
        <translation>Notatka nowej zakładki</translation>
    </message>
    <message>
        <source>A note for this Moment</source>
        <translation>Notatka do tego Momentu</translation>
    </message>
    <message>
        <source>Enter keeps the picture that is shown under this note.</source>
        <translation>Enter zachowuje widoczny obraz z tą notatką.</translation>
    </message>
    <message>
        <source>Bookmark this Moment</source>
        <translation>Dodaj ten Moment do zakładek</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Zakładki</translation>
    </message>
    <message>
        <source>Enter shows the Moment, F2 changes its note, and Delete removes it.</source>
        <translation>Enter pokazuje Moment, F2 zmienia jego notatkę, a Delete go usuwa.</translation>
    </message>
    <message>
        <source>Type a note and press Enter to keep the picture that is shown. Bookmarks are saved with the file, and the game never sees them.</source>
        <translation>Wpisz notatkę i naciśnij Enter, aby zachować widoczny obraz. Zakładki zapisują się razem z plikiem, a gra ich nie widzi.</translation>
    </message>
    <message>
        <source>Change the note</source>
        <translation>Zmień notatkę</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Dodaj zakładkę</translation>
    </message>
</context>
<context>
    <name>welkin::CameraCommands</name>
    <message>
        <source>Drag the picture to look around. The wheel zooms, W A S D move, and Page Up and Page Down rise and sink.</source>
        <translation>Przeciągnij obraz, aby się rozejrzeć. Kółko przybliża, W A S D przesuwają, a Page Up i Page Down wznoszą i opuszczają kamerę.</translation>
    </message>
    <message>
        <source>Sample landscape</source>
        <translation>Krajobraz przykładowy</translation>
    </message>
    <message>
        <source>Show this weather over Welkin&apos;s own landscape, and not the scenery&apos;s ground.</source>
        <translation>Pokaż tę pogodę nad krajobrazem Welkina, a nie nad terenem scenerii.</translation>
    </message>
    <message>
        <source>Trackside</source>
        <translation>Przy torze</translation>
    </message>
    <message>
        <source>Hilltop</source>
        <translation>Wzgórze</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>Dolina</translation>
    </message>
    <message>
        <source>Above the clouds</source>
        <translation>Nad chmurami</translation>
    </message>
    <message>
        <source>Game&apos;s start</source>
        <translation>Widok startowy</translation>
    </message>
    <message>
        <source>Cameras and trains</source>
        <translation>Kamery i pociągi</translation>
    </message>
    <message>
        <source>Go to one of the scenery&apos;s cameras or trains.</source>
        <translation>Przejdź do jednej z kamer lub jednego z pociągów scenerii.</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Z góry</translation>
    </message>
    <message>
        <source>Face the sun</source>
        <translation>W stronę słońca</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Kamera %1</translation>
    </message>
    <message>
        <source>Train %1</source>
        <translation>Pociąg %1</translation>
    </message>
    <message>
        <source>This scenery has no camera and no train</source>
        <translation>Ta sceneria nie ma kamer ani pociągów</translation>
    </message>
</context>
<context>
    <name>welkin::ChangesList</name>
    <message>
        <source>Changes</source>
        <translation>Zmiany</translation>
    </message>
    <message>
        <source>Click a change, or press Enter, to see it in the pictures and in the text.</source>
        <translation>Kliknij zmianę lub naciśnij Enter, aby zobaczyć ją na obrazach i w tekście.</translation>
    </message>
    <message>
        <source>The changes are listed here once both sides can be read.</source>
        <translation>Zmiany pojawią się tutaj, gdy da się odczytać obie strony.</translation>
    </message>
    <message>
        <source>No change in meaning.</source>
        <translation>Brak istotnych zmian.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>i jeszcze %n</numerusform>
            <numerusform>i jeszcze %n</numerusform>
            <numerusform>i jeszcze %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::ChosenReport</name>
    <message>
        <source>drawing…</source>
        <translation>rysowanie…</translation>
    </message>
    <message>
        <source>Hour of this report</source>
        <translation>Godzina tej depeszy</translation>
    </message>
    <message>
        <source>The sky of this report</source>
        <translation>Niebo z tej depeszy</translation>
    </message>
    <message>
        <source>Shifts the whole day, so that this report comes at that hour.</source>
        <translation>Przesuwa cały dzień tak, by ta depesza przypadła na tę godzinę.</translation>
    </message>
    <message>
        <source>Start with it</source>
        <translation>Zacznij od tej depeszy</translation>
    </message>
    <message>
        <source>Shifts the whole day, so that this report is the starting weather.</source>
        <translation>Przesuwa cały dzień tak, by ta depesza była pogodą początkową.</translation>
    </message>
    <message>
        <source>Back to the reported hours</source>
        <translation>Wróć do godzin z depesz</translation>
    </message>
    <message>
        <source>Comes at</source>
        <translation>Przypada na</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
</context>
<context>
    <name>welkin::CloudRuler</name>
    <message>
        <source>Cloud layers</source>
        <translation>Warstwy chmur</translation>
    </message>
    <message>
        <source>Drag a band, its base or its top. Double-click the sky to add a layer.
Up and Down move a layer; with Shift, its top; with Alt, its base. Left and Right pick another.</source>
        <translation>Przeciągnij pas, jego podstawę lub wierzchołek. Kliknij niebo dwukrotnie, aby dodać warstwę.
Strzałki w górę i w dół przesuwają warstwę; z Shiftem jej wierzchołek; z Altem podstawę. Strzałki w lewo i w prawo wybierają inną.</translation>
    </message>
    <message>
        <source>A clear sky</source>
        <translation>Bezchmurne niebo</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 m</source>
        <translation>%1, od %2 do %3 m</translation>
    </message>
    <message>
        <source>A clear sky.
Double-click to add a layer.</source>
        <translation>Bezchmurne niebo.
Kliknij dwukrotnie, aby dodać warstwę.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>%1/8</source>
        <translation>%1/8</translation>
    </message>
</context>
<context>
    <name>welkin::CloudsGroup</name>
    <message>
        <source>Clouds</source>
        <translation>Chmury</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Dodaj warstwę</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Przesuń warstwę</translation>
    </message>
    <message>
        <source>Genus</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>the layer&apos;s heights and density</source>
        <translation>wysokości i gęstość warstwy</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>Usuń warstwę</translation>
    </message>
    <message>
        <source>Reset layer</source>
        <translation>Zresetuj warstwę</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Pokrycie</translation>
    </message>
    <message>
        <source>How many eighths of the sky the layer hides.</source>
        <translation>Ile ósmych nieba zakrywa warstwa.</translation>
    </message>
    <message>
        <source> oktas</source>
        <translation> okt.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Podstawa</translation>
    </message>
    <message>
        <source>The height of the layer&apos;s underside. The top moves with it.</source>
        <translation>Wysokość spodu warstwy. Wierzchołek przesuwa się razem z nim.</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Wierzchołek</translation>
    </message>
    <message>
        <source>The height that the tallest clouds reach.</source>
        <translation>Wysokość, której sięgają najwyższe chmury.</translation>
    </message>
    <message>
        <source>Layer&apos;s top</source>
        <translation>Wierzchołek warstwy</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Gęstość</translation>
    </message>
    <message>
        <source>Multiplies the density typical of the genus.</source>
        <translation>Mnoży gęstość typową dla rodzaju chmur.</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>Heights and density</source>
        <translation>Wysokości i gęstość</translation>
    </message>
    <message>
        <source> okta</source>
        <translation> okt.</translation>
    </message>
</context>
<context>
    <name>welkin::CommandSearch</name>
    <message>
        <source>Nothing has that name. Try fewer words.</source>
        <translation>Nic się tak nie nazywa. Wpisz mniej słów.</translation>
    </message>
    <message>
        <source>Command search</source>
        <translation>Wyszukiwanie poleceń</translation>
    </message>
    <message>
        <source>Type a command, a value, a file or a topic</source>
        <translation>Wpisz polecenie, wartość, plik lub temat</translation>
    </message>
    <message>
        <source>Commands found</source>
        <translation>Znalezione polecenia</translation>
    </message>
</context>
<context>
    <name>welkin::CompareBar</name>
    <message>
        <source>Keep this time on the left</source>
        <translation>Zachowaj ten czas po lewej</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Co porównać</translation>
    </message>
    <message>
        <source>Saved and edited</source>
        <translation>Zapisany i edytowany</translation>
    </message>
    <message>
        <source>Two presets or places</source>
        <translation>Dwa presety lub miejsca</translation>
    </message>
    <message>
        <source>Two times</source>
        <translation>Dwie pory</translation>
    </message>
    <message>
        <source>Left weather</source>
        <translation>Pogoda po lewej</translation>
    </message>
    <message>
        <source>Right weather</source>
        <translation>Pogoda po prawej</translation>
    </message>
    <message>
        <source>What the two pictures show. They share the camera and the clouds&apos; drift.</source>
        <translation>Co pokazują oba obrazy. Mają wspólną kamerę i ruch chmur.</translation>
    </message>
    <message>
        <source>The left picture takes the time that the timeline shows now.</source>
        <translation>Lewy obraz przejmuje czas, który pokazuje teraz oś czasu.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Obok siebie</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Kurtyna</translation>
    </message>
    <message>
        <source>Another file</source>
        <translation>Inny plik</translation>
    </message>
    <message>
        <source>A revision</source>
        <translation>Wersja z gita</translation>
    </message>
    <message>
        <source>A bookmark</source>
        <translation>Zakładka</translation>
    </message>
    <message>
        <source>As meant and in the game</source>
        <translation>Zamierzona i w grze</translation>
    </message>
</context>
<context>
    <name>welkin::Comparison</name>
    <message>
        <source>As meant</source>
        <translation>Zgodnie z zamiarem</translation>
    </message>
    <message>
        <source>Not edited yet</source>
        <translation>Jeszcze bez zmian</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Edytowany</translation>
    </message>
    <message>
        <source>As the game reads it</source>
        <translation>Tak jak w grze</translation>
    </message>
    <message>
        <source>Edit the file, and the right picture follows.</source>
        <translation>Edytuj plik, a prawy obraz pokaże zmiany.</translation>
    </message>
    <message>
        <source>This file has only one weather.</source>
        <translation>Ten plik ma tylko jedną pogodę.</translation>
    </message>
    <message>
        <source>The timeline moves the right picture.</source>
        <translation>Oś czasu zmienia prawy obraz.</translation>
    </message>
    <message>
        <source>The game starts with the sky that was meant.</source>
        <translation>Gra startuje z zamierzonym niebem.</translation>
    </message>
    <message>
        <source>Reading the saved file…</source>
        <translation>Wczytywanie zapisanego pliku…</translation>
    </message>
    <message>
        <source>Edited: the saved file cannot be shown</source>
        <translation>Edytowany: nie można pokazać zapisanego pliku</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Zapisany</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Nie ma z czym porównać</translation>
    </message>
    <message>
        <source>The open file</source>
        <translation>Otwarty plik</translation>
    </message>
    <message>
        <source>The file was reloaded, and the left picture has stayed.</source>
        <translation>Plik wczytano ponownie, a lewy obraz pozostał.</translation>
    </message>
    <message>
        <source>Save the file in a git repository first.</source>
        <translation>Najpierw zapisz plik w repozytorium git.</translation>
    </message>
    <message>
        <source>Ctrl+B keeps a bookmark.</source>
        <translation>Ctrl+B dodaje zakładkę.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Wczytywanie %1…</translation>
    </message>
    <message>
        <source>%1 cannot be shown</source>
        <translation>Nie można pokazać %1</translation>
    </message>
    <message>
        <source>Before reloading</source>
        <translation>Przed ponownym wczytaniem</translation>
    </message>
</context>
<context>
    <name>welkin::Compass</name>
    <message>
        <source>Compass</source>
        <translation>Kompas</translation>
    </message>
    <message>
        <source>Which way the camera looks. The dot is the sun. Drag the needle, or use the arrow keys.</source>
        <translation>Kierunek, w którym patrzy kamera. Kropka to słońce. Przeciągnij igłę albo użyj strzałek.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>NE</source>
        <comment>north-east</comment>
        <translation>NE</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>SE</source>
        <comment>south-east</comment>
        <translation>SE</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>SW</source>
        <comment>south-west</comment>
        <translation>SW</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>NW</source>
        <comment>north-west</comment>
        <translation>NW</translation>
    </message>
</context>
<context>
    <name>welkin::ConflictDialog</name>
    <message>
        <source>Differences</source>
        <translation>Różnice</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>moje</translation>
    </message>
    <message>
        <source>disk</source>
        <translation>dysk</translation>
    </message>
    <message>
        <source>More differs than can be shown here.</source>
        <translation>Różnic jest więcej, niż można tu pokazać.</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Zmieniono na dysku</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Porównywanie…</translation>
    </message>
    <message>
        <source>&amp;Overwrite with Mine</source>
        <translation>&amp;Nadpisz moją wersją</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Zachowaj moją</translation>
    </message>
    <message>
        <source>Saving then replaces the other program&apos;s change.</source>
        <translation>Zapis zastąpi wtedy zmianę z innego programu.</translation>
    </message>
    <message>
        <source>&amp;Take the Disk&apos;s</source>
        <translation>&amp;Wczytaj z dysku</translation>
    </message>
    <message>
        <source>Undo brings your version back.</source>
        <translation>Polecenie Cofnij przywraca Twoją wersję.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>Zdecyduj &amp;później</translation>
    </message>
    <message>
        <source>Both stay as they are, and Save asks again.</source>
        <translation>Obie wersje zostają, a przy zapisie pytanie wróci.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it.</source>
        <translation>Inny program zmienił plik %1, a masz w nim niezapisane zmiany.</translation>
    </message>
    <message>
        <source>These lines differ. If you take the disk&apos;s version, Undo brings yours back.</source>
        <translation>Te wiersze się różnią. Jeśli wczytasz wersję z dysku, polecenie Cofnij przywróci Twoją.</translation>
    </message>
</context>
<context>
    <name>welkin::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation>Konsola</translation>
    </message>
    <message>
        <source>Command, such as %1</source>
        <translation>Polecenie, np. %1</translation>
    </message>
    <message>
        <source>A console command, sent at once. Weather commands act on the chosen bucket. Up brings back the last one.</source>
        <translation>Polecenie konsoli, wysyłane od razu. Polecenia pogody działają na wybranym buckecie. Strzałka w górę przywraca ostatnie.</translation>
    </message>
</context>
<context>
    <name>welkin::DateField</name>
    <message>
        <source>Pick the date from a calendar</source>
        <translation>Wybierz datę z kalendarza</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date. Write it as 2027-06-21.</source>
        <translation>„%1” nie jest datą. Zapisz ją w postaci 2027-06-21.</translation>
    </message>
</context>
<context>
    <name>welkin::DayClockPanel</name>
    <message>
        <source>Selected key</source>
        <translation>Wybrany klucz</translation>
    </message>
    <message>
        <source>Previous key</source>
        <translation>Poprzedni klucz</translation>
    </message>
    <message>
        <source>Next key</source>
        <translation>Następny klucz</translation>
    </message>
    <message>
        <source>Add a key at the hour shown</source>
        <translation>Dodaj klucz o pokazanej godzinie</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>Usuń klucz</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>What is laid over the world at this point of the day.</source>
        <translation>Kolor nakładany na świat o tej porze doby.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Pora</translation>
    </message>
    <message>
        <source>0 is midnight, and 0.5 is noon. An hour such as 20:15 can be typed too.</source>
        <translation>0 to północ, a 0,5 to południe. Można też wpisać godzinę, np. 20:15.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>How strongly the colour is laid on. The strongest key is full night.</source>
        <translation>Jak mocno kolor jest nakładany. Najmocniejszy klucz to pełnia nocy.</translation>
    </message>
    <message>
        <source>Move key</source>
        <translation>Przesuń klucz</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Zegar</translation>
    </message>
    <message>
        <source>Hold this hour</source>
        <translation>Zatrzymaj tę godzinę</translation>
    </message>
    <message>
        <source>As clock.hold() does: the light stays, while time and the weather run on. For the preview only.</source>
        <translation>Jak clock.hold(): światło zostaje, a czas i pogoda biegną dalej. Tylko w podglądzie.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Długość doby</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Przesunięcie</translation>
    </message>
    <message>
        <source>Move phase</source>
        <translation>Przesuń fazę</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Dodaj klucz</translation>
    </message>
    <message>
        <source>This clock cannot be edited here until its faults are put right. See Problems.</source>
        <translation>Tego zegara nie można tu edytować, dopóki ma błędy. Zobacz panel Problemy.</translation>
    </message>
    <message>
        <source>Add a clock</source>
        <translation>Dodaj zegar</translation>
    </message>
    <message>
        <source>There is no DayClock yet. It gives each hour of the game&apos;s day its light.</source>
        <translation>Nie ma jeszcze zegara DayClock. Nadaje on światło każdej godzinie dnia w grze.</translation>
    </message>
    <message>
        <source>How long a game day lasts, in real time.</source>
        <translation>Ile trwa doba gry, w czasie rzeczywistym.</translation>
    </message>
    <message>
        <source>Shifts the game&apos;s day against real time.</source>
        <translation>Przesuwa dobę gry względem czasu rzeczywistego.</translation>
    </message>
</context>
<context>
    <name>welkin::DaySlider</name>
    <message>
        <source>Time of day</source>
        <translation>Pora doby</translation>
    </message>
    <message>
        <source>Drag to see another hour. This does not change the file.</source>
        <translation>Przeciągnij, aby zobaczyć inną godzinę. To nie zmienia pliku.</translation>
    </message>
</context>
<context>
    <name>welkin::DayStrip</name>
    <message>
        <source>Keys of the day</source>
        <translation>Klucze doby</translation>
    </message>
    <message>
        <source>Drag a key sideways for its hour and upwards for its alpha, or drag where a phase begins. Double-click to add a key. The dashed line is how much night it is.
The arrows move the key, Space picks the next, Insert adds one and Delete removes it.</source>
        <translation>Przeciągnij klucz w bok, aby zmienić godzinę, lub w górę, aby zmienić alfę, albo przeciągnij początek fazy. Dwuklik dodaje klucz. Linia przerywana to poziom nocy.
Strzałki przesuwają klucz, spacja wybiera następny, Insert dodaje nowy, a Delete go usuwa.</translation>
    </message>
    <message>
        <source>Key %1 of %2, at %3, alpha %4</source>
        <translation>Klucz %1 z %2, o %3, alfa %4</translation>
    </message>
</context>
<context>
    <name>welkin::DiskSync</name>
    <message>
        <source>Follow the files to the new folder</source>
        <translation>Przejdź za plikami do nowego folderu</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Porównywanie…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Zapisywanie %1…</translation>
    </message>
</context>
<context>
    <name>welkin::Dock</name>
    <message>
        <source>Drag to move this panel</source>
        <translation>Przeciągnij, aby przenieść ten panel</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panele</translation>
    </message>
</context>
<context>
    <name>welkin::DockArea</name>
    <message>
        <source>Find</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Na żywo</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Zakładki</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Presety</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Wyglądy</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Doba</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Depesza</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klucze</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Wioska</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skrypt</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratorium</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Trasa</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsola</translation>
    </message>
</context>
<context>
    <name>welkin::DocumentRecoveries</name>
    <message>
        <source>Recovering %1…</source>
        <translation>Odzyskiwanie: %1…</translation>
    </message>
</context>
<context>
    <name>welkin::DocumentTabs</name>
    <message>
        <source>Open documents</source>
        <translation>Otwarte dokumenty</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Brak pliku</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>welkin::DrawingNote</name>
    <message>
        <source>Out of date, drawing…</source>
        <translation>Odświeżanie obrazu…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Rysowanie…</translation>
    </message>
</context>
<context>
    <name>welkin::DriftGroup</name>
    <message>
        <source>Drift</source>
        <translation>Drobiny</translation>
    </message>
    <message>
        <source>Which Drift</source>
        <translation>Który obiekt Drift</translation>
    </message>
    <message>
        <source>The drift that is edited below: one of the file&apos;s, or one of the village&apos;s own.</source>
        <translation>Drobiny edytowane poniżej: z pliku albo własne wioski.</translation>
    </message>
</context>
<context>
    <name>welkin::DriverGroup</name>
    <message>
        <source>Driver&apos;s view</source>
        <translation>Widok maszynisty</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Jedź</translation>
    </message>
    <message>
        <source>Ride along the track while the weather&apos;s story plays.</source>
        <translation>Jedź torem, podczas gdy odtwarza się przebieg pogody.</translation>
    </message>
    <message>
        <source>Signal and board ahead</source>
        <translation>Sygnał i tablica przy torze</translation>
    </message>
    <message>
        <source>Distance to the signal</source>
        <translation>Odległość do sygnału</translation>
    </message>
    <message>
        <source>How far along the track the signal and the board stand.</source>
        <translation>Jak daleko wzdłuż toru stoją sygnał i tablica.</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Stand on the track</source>
        <translation>Stań na torze</translation>
    </message>
    <message>
        <source>Put the camera in a cab on the nearest track.</source>
        <translation>Ustaw kamerę w kabinie na najbliższym torze.</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>Zawróć</translation>
    </message>
    <message>
        <source>Speed of the ride</source>
        <translation>Prędkość jazdy</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Place a lit signal and a dark board beside the track.</source>
        <translation>Ustaw przy torze świecący sygnał i ciemną tablicę.</translation>
    </message>
    <message>
        <source>Stand on a track to read from how far they are seen.</source>
        <translation>Stań na torze, aby odczytać, z jak daleka je widać.</translation>
    </message>
    <message>
        <source>Place them to read from how far each is seen.</source>
        <translation>Zaznacz, aby sprawdzić, z jak daleka je widać.</translation>
    </message>
    <message>
        <source>The train&apos;s speed, in game time.</source>
        <translation>Prędkość pociągu, w czasie gry.</translation>
    </message>
</context>
<context>
    <name>welkin::DurationField</name>
    <message>
        <source>&apos;%1&apos; is not a length of time. Write it as 10 min, 45 s or 1 h 30 min.</source>
        <translation>„%1” nie jest czasem trwania. Wpisz np. 10 min, 45 s albo 1 h 30 min.</translation>
    </message>
</context>
<context>
    <name>welkin::EffectBanner</name>
    <message>
        <source>Preview it</source>
        <translation>Pokaż w podglądzie</translation>
    </message>
    <message>
        <source>Add to the game</source>
        <translation>Dodaj do gry</translation>
    </message>
    <message>
        <source>Add to the game: %1</source>
        <translation>Dodaj do gry: %1</translation>
    </message>
    <message>
        <source>Write this effect&apos;s options into the game&apos;s code.</source>
        <translation>Zapisz opcje tego efektu w kodzie gry.</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Podgląd: %1</translation>
    </message>
    <message>
        <source>Show this effect, although the game does not have it. No file changes.</source>
        <translation>Pokaż ten efekt, choć gra go nie ma. Żaden plik się nie zmienia.</translation>
    </message>
    <message>
        <source>The game makes no %1 in %2.</source>
        <translation>Gra nie tworzy efektu %1 w miejscu %2.</translation>
    </message>
    <message>
        <source>The game makes no %1.</source>
        <translation>Gra nie tworzy efektu %1.</translation>
    </message>
    <message>
        <source>Its options are in the code. To make the effect, a scene needs: %1</source>
        <translation>Jego opcje są w kodzie. Aby utworzyć efekt, scena potrzebuje: %1</translation>
    </message>
</context>
<context>
    <name>welkin::EffectGroup</name>
    <message>
        <source>Add one</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>This file has no grade, which tints the whole picture. Add one to try it in the preview.</source>
        <translation>Ten plik nie ma korekcji barw, która barwi cały obraz. Dodaj ją, aby wypróbować w podglądzie.</translation>
    </message>
    <message>
        <source>This file has no sway definition, which moves a tree or a flag in the wind. Add one to try it in the preview.</source>
        <translation>Ten plik nie ma definicji kołysania, która porusza drzewem lub flagą na wietrze. Dodaj ją, aby wypróbować w podglądzie.</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Dodaj: %1</translation>
    </message>
</context>
<context>
    <name>welkin::EffectsPanel</name>
    <message>
        <source>Grade</source>
        <translation>Korekcja</translation>
    </message>
    <message>
        <source>Limit of all grades</source>
        <translation>Limit wszystkich korekcji</translation>
    </message>
    <message>
        <source>How it is laid on</source>
        <translation>Sposób nakładania</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noc</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Jaskinia</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Kołysanie</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Rekwizyt</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Powietrze</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Szkielet</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Drop a sprite of yours on the window to see how it is cut, and to watch it sway.</source>
        <translation>Upuść na okno własny sprite, aby zobaczyć, jak jest cięty i jak się kołysze.</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Warstwa</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Kolory</translation>
    </message>
    <message>
        <source>Painted weather</source>
        <translation>Malowana pogoda</translation>
    </message>
    <message>
        <source>Painted life</source>
        <translation>Malowana przyroda</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drobiny</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Ptaki</translation>
    </message>
    <message>
        <source>Insects</source>
        <translation>Owady</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <translation>Motyle</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Świetliki</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Dym</translation>
    </message>
    <message>
        <source>Chimney smoke</source>
        <translation>Dym z kominów</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Winieta</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Bicie serca</translation>
    </message>
    <message>
        <source>Smooth light</source>
        <translation>Miękkie światło</translation>
    </message>
</context>
<context>
    <name>welkin::EntryTable</name>
    <message>
        <source>Entries</source>
        <translation>Wpisy</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Waga</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Najsłabiej</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Najmocniej</translation>
    </message>
    <message>
        <source>The weather&apos;s name: clear, rain, snow, ash, fog, or one of your own.</source>
        <translation>Nazwa pogody: clear, rain, snow, ash, fog albo własna.</translation>
    </message>
    <message>
        <source>How often it is rolled, against the other weights of this list. From 0 up.</source>
        <translation>Jak często jest losowana względem innych wag tej listy. Od 0 wzwyż.</translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation>Dodaj wpis</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>Usuń wpis</translation>
    </message>
    <message>
        <source>Move entry</source>
        <translation>Przenieś wpis</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udział</translation>
    </message>
    <message>
        <source>Its part of all the weights. Type a share such as 20% to set its weight.</source>
        <translation>Jego część sumy wag. Wpisz udział, np. 20%, aby ustawić wagę.</translation>
    </message>
    <message>
        <source>Each slot picks its strength at random between the weakest and the strongest. From 0 to 1.</source>
        <translation>Każdy przedział losuje natężenie między najsłabszym a najmocniejszym. Od 0 do 1.</translation>
    </message>
</context>
<context>
    <name>welkin::ErrorPlot</name>
    <message>
        <source>Clock error</source>
        <translation>Błąd zegara</translation>
    </message>
    <message>
        <source>Game seconds by which each player&apos;s clock is ahead of the server&apos;s. Past the dashed line the client sets the clock, which is a world time-jump: the marks below.
Left and Right read the values, and Up and Down pick the player.</source>
        <translation>O ile sekund gry zegar każdego gracza wyprzedza serwer. Za linią przerywaną klient przestawia zegar, co daje przeskok czasu w świecie: to znaczniki poniżej.
Strzałki w lewo i w prawo odczytują wartości, a w górę i w dół wybierają gracza.</translation>
    </message>
    <message>
        <source>At %1: not joined yet</source>
        <translation>Po %1: jeszcze nie dołączył</translation>
    </message>
    <message>
        <source>At %1: %2 s behind</source>
        <translation>Po %1: spóźnia się o %2 s</translation>
    </message>
    <message>
        <source>At %1: %2 s ahead</source>
        <translation>Po %1: spieszy się o %2 s</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>world time-jumps</source>
        <translation>przeskoki czasu</translation>
    </message>
</context>
<context>
    <name>welkin::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Klatki</translation>
    </message>
    <message>
        <source>Hold the clouds still</source>
        <translation>Zatrzymaj chmury</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Inny rozmiar</translation>
    </message>
    <message>
        <source>As it is shown</source>
        <translation>Jak w podglądzie</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>In pixels, up to %1 a side.</source>
        <translation>W pikselach, do %1 na bok.</translation>
    </message>
    <message>
        <source>Only the open file has a before and an after.</source>
        <translation>Stan przed zmianą i po niej ma tylko otwarty plik.</translation>
    </message>
    <message>
        <source>How many pictures, from 1 to %L1.</source>
        <translation>Liczba obrazów, od 1 do %L1.</translation>
    </message>
    <message>
        <source>Only the light moves.</source>
        <translation>Zmienia się tylko światło.</translation>
    </message>
    <message numerus="yes">
        <source>The first %n frame(s) are saved.</source>
        <translation>
            <numerusform>Zapisano pierwszą klatkę.</numerusform>
            <numerusform>Zapisano pierwsze %n klatki.</numerusform>
            <numerusform>Zapisano pierwszych %n klatek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Zapisano %1.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n frame(s), from %1 on.</source>
        <translation>
            <numerusform>Zapisano %n klatkę, począwszy od %1.</numerusform>
            <numerusform>Zapisano %n klatki, począwszy od %1.</numerusform>
            <numerusform>Zapisano %n klatek, począwszy od %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Picture</source>
        <translation>Zapisz obraz</translation>
    </message>
    <message>
        <source>The file&apos;s clock or table cannot be read. See Problems.</source>
        <translation>Nie można odczytać zegara lub tabeli z pliku. Zobacz panel Problemy.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Rysowanie…</translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n frame(s) of that name in this folder?</source>
        <translation>
            <numerusform>Zastąpić klatkę o tej nazwie w tym folderze?</numerusform>
            <numerusform>Zastąpić %n klatki o tej nazwie w tym folderze?</numerusform>
            <numerusform>Zastąpić %n klatek o tej nazwie w tym folderze?</numerusform>
        </translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Klatki na sekundę</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Co wyeksportować</translation>
    </message>
    <message>
        <source>A still</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>A moving picture (WebP)</source>
        <translation>Animacja (WebP)</translation>
    </message>
    <message>
        <source>Numbered frames</source>
        <translation>Numerowane klatki</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Pierwsza klatka</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Ostatnia klatka</translation>
    </message>
    <message>
        <source>An earlier hour is that of the next day.</source>
        <translation>Wcześniejsza godzina oznacza następny dzień.</translation>
    </message>
    <message>
        <source>How fast the moving picture plays.</source>
        <translation>Jak szybko odtwarza się animacja.</translation>
    </message>
    <message>
        <source>The end comes before the beginning.</source>
        <translation>Koniec przypada przed początkiem.</translation>
    </message>
    <message>
        <source>The backdrop fills %1 × %2.</source>
        <translation>Tło wypełnia %1 × %2.</translation>
    </message>
    <message>
        <source>Save the Moving Picture</source>
        <translation>Zapisz animację</translation>
    </message>
    <message>
        <source>%1 of %2 drawn</source>
        <translation>Narysowano %1 z %2</translation>
    </message>
    <message>
        <source>Common sizes</source>
        <translation>Typowe rozmiary</translation>
    </message>
    <message>
        <source>In game time.</source>
        <translation>W czasie gry.</translation>
    </message>
    <message>
        <source>%1 of game time plays in %2.</source>
        <translation>%1 czasu gry odtwarza się w %2.</translation>
    </message>
</context>
<context>
    <name>welkin::FileCommands</name>
    <message>
        <source>Everything that Welkin opens (%1)</source>
        <translation>Wszystko, co otwiera Welkin (%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Otwieranie %1…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Zapisz jako</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first, or choose another name.</source>
        <translation>Plik %1 jest otwarty w innej karcie. Najpierw go zamknij albo wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Zapisać zmiany w %1?</translation>
    </message>
    <message>
        <source>Pictures that Welkin saved (*.png)</source>
        <translation>Obrazy zapisane przez Welkina (*.png)</translation>
    </message>
    <message>
        <source>The Game&apos;s Scenery Folder</source>
        <translation>Folder scenerii gry</translation>
    </message>
    <message>
        <source>Open a Game&apos;s Folder</source>
        <translation>Otwórz folder gry</translation>
    </message>
    <message>
        <source>Reading the text…</source>
        <translation>Wczytywanie tekstu…</translation>
    </message>
</context>
<context>
    <name>welkin::FindPanel</name>
    <message>
        <source>Where to find</source>
        <translation>Gdzie szukać</translation>
    </message>
    <message>
        <source>Weather to find</source>
        <translation>Szukana pogoda</translation>
    </message>
    <message>
        <source>Stronger than</source>
        <translation>Natężenie powyżej</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Time of day to find</source>
        <translation>Szukana pora doby</translation>
    </message>
    <message>
        <source>From this hour</source>
        <translation>Od tej godziny</translation>
    </message>
    <message>
        <source>Until this hour</source>
        <translation>Do tej godziny</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Poprzednie</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Następne</translation>
    </message>
    <message>
        <source>The strength that the weather must exceed, from 0 to 100%. For a preset, how far its transition has come.</source>
        <translation>Natężenie, które pogoda ma przekraczać, od 0 do 100%. Dla presetu: postęp jego przejścia.</translation>
    </message>
    <message>
        <source>Go to the last time that this held (Shift+Enter)</source>
        <translation>Przejdź do poprzedniego wystąpienia (Shift+Enter)</translation>
    </message>
    <message>
        <source>Go to the next time that this holds (Enter)</source>
        <translation>Przejdź do następnego wystąpienia (Enter)</translation>
    </message>
    <message>
        <source>With a DayClock, the lengths are in real time and the hour is the game&apos;s.</source>
        <translation>Przy zegarze DayClock długości są w czasie rzeczywistym, a godzina w czasie gry.</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Wynik wyszukiwania</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Gdzie</translation>
    </message>
    <message>
        <source>A place of the table, the preset scheduler&apos;s run, or the scenery&apos;s changes.</source>
        <translation>Miejsce z tabeli, przebieg harmonogramu presetów albo zmiany w scenerii.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Co</translation>
    </message>
    <message>
        <source>A kind of weather, and the strength that it must exceed.</source>
        <translation>Rodzaj pogody i natężenie, które ma przekraczać.</translation>
    </message>
    <message>
        <source>above</source>
        <translation>ponad</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>Any weather</source>
        <translation>Dowolna pogoda</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>O każdej porze</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Między</translation>
    </message>
    <message>
        <source>It has not come and gone in the last %1.</source>
        <translation>Nie wystąpiło w ciągu ostatnich %1.</translation>
    </message>
    <message>
        <source>A phase of the day, or a range of hours in game time.</source>
        <translation>Pora dnia albo zakres godzin czasu gry.</translation>
    </message>
</context>
<context>
    <name>welkin::FindingsModel</name>
    <message>
        <source>Ctrl+Enter makes the fix.</source>
        <translation>Ctrl+Enter wprowadza poprawkę.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Wiersz %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, wiersz %2</translation>
    </message>
</context>
<context>
    <name>welkin::ForecastGroup</name>
    <message>
        <source>Forecast</source>
        <translation>Prognoza</translation>
    </message>
    <message>
        <source>Roll the next hours&apos; random weather ahead, to see it and change it.</source>
        <translation>Wylosuj z góry pogodę na najbliższe godziny, aby ją zobaczyć i zmienić.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Losuj</translation>
    </message>
    <message>
        <source>Change this step</source>
        <translation>Zmień ten krok</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Usuń ten krok</translation>
    </message>
    <message>
        <source>%1 from %2 real time</source>
        <translation>%1 od %2 czasu rzeczywistego</translation>
    </message>
    <message numerus="yes">
        <source>The next %n hour(s)</source>
        <translation>
            <numerusform>Najbliższa %n godzina</numerusform>
            <numerusform>Najbliższe %n godziny</numerusform>
            <numerusform>Najbliższe %n godzin</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the forecast</source>
        <translation>Wyczyść prognozę</translation>
    </message>
    <message>
        <source>Replace the forecast of %1 with a new one?</source>
        <translation>%1: zastąpić prognozę nową?</translation>
    </message>
    <message>
        <source>Clear the forecast of %1?</source>
        <translation>%1: wyczyścić prognozę?</translation>
    </message>
</context>
<context>
    <name>welkin::GenusPicker</name>
    <message>
        <source>Genus</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Wysokie</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Średnie</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niskie</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Kłębiaste</translation>
    </message>
</context>
<context>
    <name>welkin::GroundProgress</name>
    <message>
        <source>Loading the ground</source>
        <translation>Wczytywanie terenu</translation>
    </message>
    <message>
        <source>Loading has stopped</source>
        <translation>Wczytywanie przerwano</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Load the ground</source>
        <translation>Wczytaj teren</translation>
    </message>
</context>
<context>
    <name>welkin::Group</name>
    <message>
        <source>Fold or unfold: %1</source>
        <translation>Zwiń lub rozwiń: %1</translation>
    </message>
</context>
<context>
    <name>welkin::HeightProfile</name>
    <message>
        <source>Top of the fog</source>
        <translation>Górna granica mgły</translation>
    </message>
    <message>
        <source>The height of the tracks along the route. Drag the line to set how high the fog reaches.
Up and Down move it by 1 m, and Page Up and Page Down by 10 m.</source>
        <translation>Wysokość torów wzdłuż trasy. Przeciągnij linię, aby ustalić, dokąd sięga mgła.
Strzałki w górę i w dół przesuwają ją o 1 m, a Page Up i Page Down o 10 m.</translation>
    </message>
    <message>
        <source>Fog up to %1 m</source>
        <translation>Mgła do %1 m</translation>
    </message>
    <message>
        <source>No fog: drag this line up</source>
        <translation>Brak mgły: przeciągnij tę linię w górę</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Cloud base %1 m</source>
        <translation>Podstawa chmur %1 m</translation>
    </message>
</context>
<context>
    <name>welkin::HistoryExport</name>
    <message>
        <source>Export the History</source>
        <translation>Eksportuj historię</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Odczytywanie historii…</translation>
    </message>
    <message>
        <source>Entries so far: %L1</source>
        <translation>Dotychczas wpisów: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n entry(s) to %1.</source>
        <translation>
            <numerusform>Wyeksportowano %n wpis do %1.</numerusform>
            <numerusform>Wyeksportowano %n wpisy do %1.</numerusform>
            <numerusform>Wyeksportowano %n wpisów do %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history was not exported. %1</source>
        <translation>Historia nie została wyeksportowana. %1</translation>
    </message>
    <message>
        <source>The connection to the server is lost.</source>
        <translation>Utracono połączenie z serwerem.</translation>
    </message>
</context>
<context>
    <name>welkin::HistoryModel</name>
    <message>
        <source>Real time</source>
        <translation>Czas rzeczywisty</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Kto</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Co</translation>
    </message>
</context>
<context>
    <name>welkin::HistoryView</name>
    <message>
        <source>All kinds</source>
        <translation>Każdy rodzaj</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Zmiany</translation>
    </message>
    <message>
        <source>Edits of the plan</source>
        <translation>Edycje planu</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Odmowy</translation>
    </message>
    <message>
        <source>Logins and keys</source>
        <translation>Logowania i klucze</translation>
    </message>
    <message>
        <source>Starts, stops and reloads</source>
        <translation>Starty, zatrzymania i przeładowania</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>Szukaj w historii</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Finds the entries that have all of these words. Put a phrase in double quotes.</source>
        <translation>Znajduje wpisy, które zawierają wszystkie te słowa. Frazę ujmij w podwójny cudzysłów.</translation>
    </message>
    <message>
        <source>Real time of the entries</source>
        <translation>Czas rzeczywisty wpisów</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>On this computer&apos;s clock. 03:00 shows 15 minutes on either side of it, 2027-01-04 a day, and 22:00..06:00 a stretch.</source>
        <translation>Według zegara tego komputera. 03:00 pokazuje po 15 minut w obie strony, 2027-01-04 cały dzień, a 22:00..06:00 przedział.</translation>
    </message>
    <message>
        <source>Kind of the entries</source>
        <translation>Rodzaj wpisów</translation>
    </message>
    <message>
        <source>Bucket of the entries</source>
        <translation>Bucket wpisów</translation>
    </message>
    <message>
        <source>Export these entries as CSV</source>
        <translation>Eksportuj te wpisy jako CSV</translation>
    </message>
    <message>
        <source>All buckets</source>
        <translation>Każdy bucket</translation>
    </message>
    <message>
        <source>The history has no such entry.</source>
        <translation>W historii nie ma takiego wpisu.</translation>
    </message>
    <message>
        <source>Reading the history needs an identity that the server&apos;s ACL lists.</source>
        <translation>Do czytania historii potrzebna jest tożsamość wymieniona w ACL serwera.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>Oczekiwanie na serwer…</translation>
    </message>
    <message>
        <source>Attach to a server to see who changed what, and when.</source>
        <translation>Połącz się z serwerem, aby zobaczyć, kto, co i kiedy zmienił.</translation>
    </message>
    <message>
        <source>Write the time as 03:00, 2027-01-04, 2027-01-04 03:00 or 22:00..06:00.</source>
        <translation>Wpisz czas jako 03:00, 2027-01-04, 2027-01-04 03:00 lub 22:00..06:00.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>Random weather</source>
        <translation>Losowa pogoda</translation>
    </message>
</context>
<context>
    <name>welkin::HoldBanner</name>
    <message>
        <source>End now</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>What holds now</source>
        <translation>Co teraz obowiązuje</translation>
    </message>
    <message>
        <source>What wins</source>
        <translation>Co ma pierwszeństwo</translation>
    </message>
    <message>
        <source>Go back at once. A weekly rule comes again the next time.</source>
        <translation>Wróć od razu. Reguła cotygodniowa zadziała znowu następnym razem.</translation>
    </message>
</context>
<context>
    <name>welkin::HourField</name>
    <message>
        <source>&apos;%1&apos; is not a time of day. Write it as 21:40.</source>
        <translation>„%1” nie jest godziną. Zapisz ją w postaci 21:40.</translation>
    </message>
</context>
<context>
    <name>welkin::KeyActions</name>
    <message>
        <source>Add key</source>
        <translation>Dodaj klucz</translation>
    </message>
    <message>
        <source>Add a key at the playhead: a weather that the scenery reaches at that hour.</source>
        <translation>Dodaj klucz o pokazanej godzinie: pogodę, którą sceneria wtedy osiąga.</translation>
    </message>
    <message>
        <source>Duplicate key</source>
        <translation>Powiel klucz</translation>
    </message>
    <message>
        <source>Copy this key to the playhead. If a key is there already, the copy goes after the last one.</source>
        <translation>Skopiuj ten klucz na pokazaną godzinę. Jeśli jest tam już klucz, kopia trafi za ostatni.</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Usuń klucz</translation>
    </message>
    <message>
        <source>Delete this key, and its event.</source>
        <translation>Usuń ten klucz wraz z jego zdarzeniem.</translation>
    </message>
    <message>
        <source>Copy its weather</source>
        <translation>Kopiuj jego pogodę</translation>
    </message>
    <message>
        <source>Paste as a new key</source>
        <translation>Wklej jako nowy klucz</translation>
    </message>
    <message>
        <source>Play the change</source>
        <translation>Odtwórz zmianę</translation>
    </message>
    <message>
        <source>Watch the change to this key, in a few seconds.</source>
        <translation>Obejrzyj w kilka sekund przejście do tego klucza.</translation>
    </message>
    <message>
        <source>Show its event in the text</source>
        <translation>Pokaż jego zdarzenie w tekście</translation>
    </message>
    <message>
        <source>Previous key</source>
        <translation>Poprzedni klucz</translation>
    </message>
    <message>
        <source>Edit the key before this one.</source>
        <translation>Edytuj poprzedni klucz.</translation>
    </message>
    <message>
        <source>Next key</source>
        <translation>Następny klucz</translation>
    </message>
    <message>
        <source>Edit the next key.</source>
        <translation>Edytuj następny klucz.</translation>
    </message>
    <message>
        <source>Starting weather</source>
        <translation>Pogoda początkowa</translation>
    </message>
    <message>
        <source>Go back to editing the weather that the scenery starts with.</source>
        <translation>Wróć do edycji pogody, z którą sceneria się zaczyna.</translation>
    </message>
</context>
<context>
    <name>welkin::KeyBanner</name>
    <message>
        <source>Hour of the key</source>
        <translation>Godzina klucza</translation>
    </message>
    <message>
        <source>Length of the change</source>
        <translation>Czas trwania zmiany</translation>
    </message>
    <message>
        <source>What is being edited</source>
        <translation>Co jest edytowane</translation>
    </message>
    <message>
        <source>The hour on the game&apos;s clock by which the weather has become this.</source>
        <translation>Godzina na zegarze gry, o której pogoda jest już taka.</translation>
    </message>
    <message>
        <source>How long the change takes on the game&apos;s clock, such as 10 min or 1 h 30 min.</source>
        <translation>Ile trwa zmiana według zegara gry, np. 10 min albo 1 h 30 min.</translation>
    </message>
    <message>
        <source>Editing the starting weather, at %1</source>
        <translation>Edytujesz pogodę początkową (%1)</translation>
    </message>
    <message>
        <source>Editing the key at %1</source>
        <translation>Edytujesz klucz o %1</translation>
    </message>
    <message>
        <source>Editing the event &apos;%1&apos;</source>
        <translation>Edytujesz zdarzenie „%1”</translation>
    </message>
    <message>
        <source>Reached at</source>
        <translation>Osiągana o</translation>
    </message>
    <message>
        <source>over</source>
        <comment>as in: at 09:00, over 10 min</comment>
        <translation>w ciągu</translation>
    </message>
    <message>
        <source>For a later change, add a key.</source>
        <translation>Późniejsze zmiany dodasz kluczem.</translation>
    </message>
</context>
<context>
    <name>welkin::KeyLane</name>
    <message>
        <source>Keys</source>
        <translation>Klucze</translation>
    </message>
    <message>
        <source>Double-click to add a key, and click one to edit its weather. Drag it to another hour, or drag the beginning of its change. Ctrl drags a copy, and Shift drags finely.
Left and Right pick a key. With Ctrl they move it, and with Shift the beginning of its change.
Insert adds a key, Ctrl+C and Ctrl+V copy and paste, Delete deletes, P plays the change, and Esc goes back to the start.</source>
        <translation>Kliknij dwukrotnie, aby dodać klucz, a raz, aby edytować jego pogodę. Przeciągnij go na inną godzinę albo przeciągnij początek jego zmiany. Z Ctrl przeciągasz kopię, a z Shiftem dokładniej.
Strzałki w lewo i w prawo wybierają klucz. Z Ctrl przesuwają go, a z Shiftem początek jego zmiany.
Insert dodaje klucz, Ctrl+C i Ctrl+V kopiują i wklejają, Delete usuwa, P odtwarza zmianę, a Esc wraca do początku.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a scenery</comment>
        <translation>Początek</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>welkin::KeysDialog</name>
    <message>
        <source>Time and weather</source>
        <translation>Czas i pogoda</translation>
    </message>
    <message>
        <source>Admin: every command, and keys</source>
        <translation>Administrator: wszystkie polecenia i klucze</translation>
    </message>
    <message>
        <source>Owner: everything</source>
        <translation>Właściciel: wszystko</translation>
    </message>
    <message>
        <source>No rights: %1</source>
        <translation>Bez uprawnień: %1</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>%1 (expired)</source>
        <translation>%1 (wygasł)</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Unieważnij…</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Uprawnienia</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Wygasa</translation>
    </message>
    <message>
        <source>Add the key</source>
        <translation>Dodaj klucz</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klucze</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckety</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Uwaga</translation>
    </message>
    <message>
        <source>A new key</source>
        <translation>Nowy klucz</translation>
    </message>
    <message>
        <source>What the history calls the key&apos;s holder.</source>
        <translation>Nazwa posiadacza klucza widoczna w historii.</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Klucz publiczny</translation>
    </message>
    <message>
        <source>Its holder makes it with Create an identity, or with welkin keygen.</source>
        <translation>Posiadacz tworzy go przyciskiem Utwórz tożsamość albo poleceniem welkin keygen.</translation>
    </message>
    <message>
        <source>You can give only those that you have.</source>
        <translation>Możesz nadać tylko te, które masz.</translation>
    </message>
    <message>
        <source>With numbers here, the key changes only those buckets.</source>
        <translation>Jeśli wpiszesz numery, klucz zmieni tylko te buckety.</translation>
    </message>
    <message>
        <source>From then on the key can only watch.</source>
        <translation>Od tej chwili klucz pozwala tylko obserwować.</translation>
    </message>
    <message>
        <source>Paste the public key, or its ACL entry</source>
        <translation>Wklej klucz publiczny albo jego wpis ACL</translation>
    </message>
    <message>
        <source>The whole server, or numbers such as 5, 6</source>
        <translation>Cały serwer albo numery, np. 5, 6</translation>
    </message>
    <message numerus="yes">
        <source>In %n hour(s)</source>
        <translation>
            <numerusform>Za %n godzinę</numerusform>
            <numerusform>Za %n godziny</numerusform>
            <numerusform>Za %n godzin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>Za %n dzień</numerusform>
            <numerusform>Za %n dni</numerusform>
            <numerusform>Za %n dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Whole server</source>
        <translation>Cały serwer</translation>
    </message>
    <message>
        <source>That is no public key. One has 44 letters, and ends with an equals sign.</source>
        <translation>To nie jest klucz publiczny. Ma on 44 znaki i kończy się znakiem równości.</translation>
    </message>
    <message>
        <source>%1 is not a bucket&apos;s number.</source>
        <translation>%1 nie jest numerem bucketu.</translation>
    </message>
    <message>
        <source>%1 can attach now.</source>
        <translation>%1 może się teraz połączyć.</translation>
    </message>
    <message>
        <source>Revoke the key of %1? Its holder can then only watch, also on an open connection.</source>
        <translation>Unieważnić klucz %1? Jego posiadacz będzie mógł już tylko obserwować, także w trwającym połączeniu.</translation>
    </message>
    <message>
        <source>The key of %1 is revoked.</source>
        <translation>Klucz %1 został unieważniony.</translation>
    </message>
</context>
<context>
    <name>welkin::KeysPanel</name>
    <message>
        <source>When</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Trwa</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Zdarzenie</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>początek</translation>
    </message>
    <message>
        <source>List of keys</source>
        <translation>Lista kluczy</translation>
    </message>
    <message>
        <source>A key is the weather that is reached at an hour. Add one, or double-click the timeline&apos;s Keys lane, and then shape it in the Weather panel.</source>
        <translation>Klucz to pogoda osiągana o danej godzinie. Dodaj go albo kliknij dwukrotnie ścieżkę Klucze na osi czasu, a potem ustaw w panelu Pogoda.</translation>
    </message>
</context>
<context>
    <name>welkin::LabPanel</name>
    <message>
        <source>Rate to try</source>
        <translation>Testowane tempo</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Długość przebiegu</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Simulated players</source>
        <translation>Symulowani gracze</translation>
    </message>
    <message>
        <source>The one that is chosen in the Live panel.</source>
        <translation>Ten, który wybrano w panelu Na żywo.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Dodaj gracza</translation>
    </message>
    <message>
        <source>Remove the player</source>
        <translation>Usuń gracza</translation>
    </message>
    <message>
        <source>Clock to try</source>
        <translation>Testowany zegar</translation>
    </message>
    <message>
        <source>The lab runs a copy of the attached server with its draft, or else the open file&apos;s settings. It changes neither.</source>
        <translation>Laboratorium uruchamia kopię połączonego serwera z przygotowanymi zmianami, a bez niego ustawienia otwartego pliku. Niczego w nich nie zmienia.</translation>
    </message>
    <message>
        <source>Clock as it is</source>
        <translation>Zegar bez zmian</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Zatrzymany</translation>
    </message>
    <message>
        <source>At rate</source>
        <translation>W tempie</translation>
    </message>
    <message>
        <source>Game seconds to a real one, from 0 to 120. The game&apos;s own is 8.</source>
        <translation>Sekundy gry na jedną rzeczywistą, od 0 do 120. Własne tempo gry to 8.</translation>
    </message>
    <message>
        <source>Real minutes to simulate, from 1 to 60.</source>
        <translation>Ile minut rzeczywistych symulować, od 1 do 60.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Czas trwania</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Trwa symulacja…</translation>
    </message>
    <message>
        <source>A player&apos;s world jumps every %1 s.</source>
        <translation>Świat gracza przeskakuje co %1 s.</translation>
    </message>
    <message>
        <source>Add a player with +.</source>
        <translation>Dodaj gracza przyciskiem +.</translation>
    </message>
    <message>
        <source>No world time-jump.</source>
        <translation>Bez przeskoków czasu.</translation>
    </message>
    <message>
        <source>World time-jumps in all: %1.</source>
        <translation>Łącznie przeskoków czasu: %1.</translation>
    </message>
    <message>
        <source>Players start in bucket %1</source>
        <translation>Gracze zaczynają w buckecie %1</translation>
    </message>
</context>
<context>
    <name>welkin::LampGroup</name>
    <message>
        <source>Lamps</source>
        <translation>Lampy</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>Stawiaj kliknięciem</translation>
    </message>
    <message>
        <source>Which lamp</source>
        <translation>Która lampa</translation>
    </message>
    <message>
        <source>Remove lamp</source>
        <translation>Usuń lampę</translation>
    </message>
    <message>
        <source>Add a lamp where the hero stands</source>
        <translation>Dodaj lampę tam, gdzie stoi bohater</translation>
    </message>
    <message>
        <source>Lamps make holes in the night. Add some to see your backdrop lit.</source>
        <translation>Lampy rozświetlają noc. Dodaj kilka, aby zobaczyć swoje tło w ich świetle.</translation>
    </message>
    <message>
        <source>The lamp that is edited below.</source>
        <translation>Lampa edytowana poniżej.</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>Lampa %1</translation>
    </message>
    <message>
        <source>Add lamp</source>
        <translation>Dodaj lampę</translation>
    </message>
    <message>
        <source>While this is on, a click on the picture adds a lamp, a drag moves one, and a right click takes one away.</source>
        <translation>Gdy to jest włączone, kliknięcie obrazu dodaje lampę, przeciągnięcie ją przesuwa, a prawy przycisk ją usuwa.</translation>
    </message>
    <message>
        <source>Move lamp</source>
        <translation>Przesuń lampę</translation>
    </message>
    <message>
        <source>Lamp %1, unknown</source>
        <translation>Lampa %1, nieznana</translation>
    </message>
    <message>
        <source>Lamp %1, carried</source>
        <translation>Lampa %1, niesiona</translation>
    </message>
    <message>
        <source>The preview goes without this lamp, since &apos;%1&apos; has no fixed value.</source>
        <translation>Podgląd pomija tę lampę, bo „%1” nie ma stałej wartości.</translation>
    </message>
    <message>
        <source>Calls without fixed arguments, which are not shown: %1.</source>
        <translation>Niepokazane wywołania bez stałych argumentów: %1.</translation>
    </message>
</context>
<context>
    <name>welkin::LegacyKeyGroup</name>
    <message>
        <source>Cloud and fog, set at once</source>
        <translation>Chmury i mgła, ustawiane od razu</translation>
    </message>
    <message>
        <source>This event adds its figures to the present ones.</source>
        <translation>To zdarzenie dodaje swoje wartości do bieżących.</translation>
    </message>
    <message>
        <source>This older kind of event has only these two figures, and the game makes the weather below out of them. For a gradual change, or for any other value, add a key.</source>
        <translation>Ten starszy rodzaj zdarzenia ma tylko te dwie wartości, a gra tworzy z nich pogodę poniżej. Aby zmiana była stopniowa albo objęła inną wartość, dodaj klucz.</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Ustaw: %1</translation>
    </message>
    <message>
        <source>Unticked, this is left as it is</source>
        <translation>Bez zaznaczenia pozostaje bez zmian</translation>
    </message>
    <message>
        <source>Fog range</source>
        <translation>Zasięg mgły</translation>
    </message>
</context>
<context>
    <name>welkin::LegacyReadout</name>
    <message>
        <source>Overcast</source>
        <translation>Zachmurzenie</translation>
    </message>
    <message>
        <source>Fog range</source>
        <translation>Zasięg mgły</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Above 1: drives lamps, the rain sound and wet friction.</source>
        <translation>Powyżej 1: steruje lampami, dźwiękiem deszczu i tarciem na mokro.</translation>
    </message>
    <message>
        <source>Drives lamps; above 1, the rain sound and friction too.</source>
        <translation>Steruje lampami; powyżej 1 także dźwiękiem deszczu i tarciem.</translation>
    </message>
    <message>
        <source>Rules the clouds, lamps, rain sound and friction.</source>
        <translation>Wyznacza chmury, lampy, dźwięk deszczu i tarcie.</translation>
    </message>
    <message>
        <source>Rules the visibility and the haze.</source>
        <translation>Wyznacza widzialność i zamglenie.</translation>
    </message>
    <message>
        <source>Scripts read both from __simulation.weather.</source>
        <translation>Skrypty czytają obie wartości z __simulation.weather.</translation>
    </message>
</context>
<context>
    <name>welkin::LivePanel</name>
    <message>
        <source>Live picture</source>
        <translation>Obraz na żywo</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>A routing bucket, from 0 to 4294967295. Players start in 0.
Enter opens it, even if it has no weather of its own yet.</source>
        <translation>Bucket (routing bucket), od 0 do 4294967295. Gracze zaczynają w 0.
Enter go otwiera, nawet jeśli nie ma jeszcze własnej pogody.</translation>
    </message>
    <message>
        <source>Open this bucket</source>
        <translation>Otwórz ten bucket</translation>
    </message>
    <message>
        <source>Whose sun</source>
        <translation>Położenie słońca</translation>
    </message>
    <message>
        <source>A server sends the hour and the weather, but no place or date. The pictures take those from the site of the server&apos;s own file, if that is open.</source>
        <translation>Serwer wysyła godzinę i pogodę, ale nie miejsce ani datę. Obrazy biorą je z lokalizacji w pliku samego serwera, jeśli jest on otwarty.</translation>
    </message>
    <message>
        <source>The sun is drawn for latitude %L1° on %2.</source>
        <translation>Słońce jest rysowane dla szerokości %L1° i daty %2.</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckety</translation>
    </message>
    <message>
        <source>Show the chosen bucket in the picture, instead of the open file.</source>
        <translation>Pokaż na obrazie wybrany bucket zamiast otwartego pliku.</translation>
    </message>
    <message>
        <source>Open bucket</source>
        <translation>Otwórz bucket</translation>
    </message>
</context>
<context>
    <name>welkin::LiveSession</name>
    <message>
        <source>Embedded server</source>
        <translation>Serwer wbudowany</translation>
    </message>
    <message>
        <source>The open file has errors, so the server runs on Open77&apos;s own presets until they are mended.</source>
        <translation>Otwarty plik ma błędy, więc do czasu ich poprawienia serwer używa własnych presetów Open77.</translation>
    </message>
    <message>
        <source>Not attached to a server.</source>
        <translation>Brak połączenia z serwerem.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>The server&apos;s name, and then the scope&apos;s.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 (connection lost)</source>
        <translation>%1, %2 (utracono połączenie)</translation>
    </message>
    <message>
        <source>%1, %2 (preview, not applied)</source>
        <translation>%1, %2 (podgląd, nie zastosowano)</translation>
    </message>
</context>
<context>
    <name>welkin::LogView</name>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Wycofaj</translation>
    </message>
    <message>
        <source>Log of changes</source>
        <translation>Dziennik zmian</translation>
    </message>
    <message>
        <source>Select a change to take it back with Revert.</source>
        <translation>Wybierz zmianę, aby ją cofnąć przyciskiem Wycofaj.</translation>
    </message>
    <message>
        <source>Each change appears here with who made it, if the server lists your identity.</source>
        <translation>Tu pojawia się każda zmiana wraz z autorem, jeśli Twoja tożsamość jest na liście serwera.</translation>
    </message>
    <message>
        <source>Select a change to take back.</source>
        <translation>Wybierz zmianę do wycofania.</translation>
    </message>
    <message>
        <source>Take back: %1</source>
        <translation>Wycofaj: %1</translation>
    </message>
    <message>
        <source>The log has no change to %1.</source>
        <translation>W dzienniku nie ma zmiany dla: %1.</translation>
    </message>
    <message>
        <source>That change was to %1. Choose that bucket to take it back.</source>
        <translation>Ta zmiana dotyczy: %1. Wybierz ten bucket, aby ją wycofać.</translation>
    </message>
    <message>
        <source>Someone else has changed this bucket, and Revert may take that back:

%1

Revert all the same?</source>
        <translation>Ktoś inny zmienił ten bucket, a wycofanie może to cofnąć:

%1

Wycofać mimo to?</translation>
    </message>
</context>
<context>
    <name>welkin::LookGallery</name>
    <message>
        <source>Looks</source>
        <translation>Wyglądy</translation>
    </message>
    <message>
        <source>&amp;Save a Copy to Share…</source>
        <translation>&amp;Zapisz kopię do udostępnienia…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Usuń…</translation>
    </message>
</context>
<context>
    <name>welkin::LookGroup</name>
    <message>
        <source>Look</source>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Kind of weather</source>
        <translation>Rodzaj pogody</translation>
    </message>
    <message>
        <source>Remove this look</source>
        <translation>Usuń ten wygląd</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Wypróbuj</translation>
    </message>
    <message>
        <source>Give this kind a look</source>
        <translation>Nadaj temu rodzajowi wygląd</translation>
    </message>
    <message>
        <source>Its textures</source>
        <translation>Jego tekstury</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>The kind of weather whose look is edited below.</source>
        <translation>Rodzaj pogody, którego wygląd jest edytowany poniżej.</translation>
    </message>
    <message>
        <source>Without a look, a kind of weather draws nothing.</source>
        <translation>Bez wyglądu rodzaj pogody nic nie rysuje.</translation>
    </message>
    <message>
        <source>Show this kind in the village at full strength, whatever the table rolls.</source>
        <translation>Pokaż ten rodzaj w wiosce z pełnym natężeniem, niezależnie od losowania tabeli.</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>Nowy rodzaj</translation>
    </message>
    <message>
        <source>petals, mist, …</source>
        <translation>petals, mist, …</translation>
    </message>
    <message>
        <source>Type the name of a kind to make a look for it.</source>
        <translation>Wpisz nazwę rodzaju, aby utworzyć dla niego wygląd.</translation>
    </message>
    <message>
        <source>Remove look</source>
        <translation>Usuń wygląd</translation>
    </message>
    <message>
        <source>A PNG of yours to draw for this texture key.</source>
        <translation>Twój plik PNG rysowany dla tego klucza tekstury.</translation>
    </message>
    <message>
        <source>Add look</source>
        <translation>Dodaj wygląd</translation>
    </message>
</context>
<context>
    <name>welkin::LooksPanel</name>
    <message>
        <source>Save as a look…</source>
        <translation>Zapisz jako wygląd…</translation>
    </message>
    <message>
        <source>Keep the weather that you are editing among your looks, for any file.</source>
        <translation>Zachowaj edytowaną pogodę wśród swoich wyglądów, do użycia w dowolnym pliku.</translation>
    </message>
    <message>
        <source>Add a look from a file…</source>
        <translation>Dodaj wygląd z pliku…</translation>
    </message>
    <message>
        <source>Copy the &amp;Weather</source>
        <translation>&amp;Kopiuj pogodę</translation>
    </message>
    <message>
        <source>Copy the whole weather, for another key, preset or file.</source>
        <translation>Skopiuj całą pogodę, dla innego klucza, presetu lub pliku.</translation>
    </message>
    <message>
        <source>&amp;Paste a Weather</source>
        <translation>&amp;Wklej pogodę</translation>
    </message>
    <message>
        <source>Replace the whole weather with a copied one, a weather section or a METAR.</source>
        <translation>Zastąp całą pogodę skopiowaną pogodą, sekcją weather lub depeszą METAR.</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>Wygląd: %1</translation>
    </message>
</context>
<context>
    <name>welkin::ManualPage</name>
    <message>
        <source>Manual</source>
        <translation>Podręcznik</translation>
    </message>
</context>
<context>
    <name>welkin::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Podręcznik</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Spis treści</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Szukaj na tej stronie</translation>
    </message>
</context>
<context>
    <name>welkin::MatchList</name>
    <message>
        <source>Coming times</source>
        <translation>Najbliższe wystąpienia</translation>
    </message>
    <message>
        <source>Click a time, or use the arrow keys, to go there.</source>
        <translation>Kliknij wystąpienie lub użyj strzałek, aby do niego przejść.</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Trwa</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>No time to go to. Ask for another weather, place or hour.</source>
        <translation>Nie ma dokąd przejść. Wybierz inną pogodę, miejsce lub godzinę.</translation>
    </message>
</context>
<context>
    <name>welkin::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Narzędzia</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>Open a Sa&amp;mple</source>
        <translation>Otwórz &amp;przykład</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>Zapisz &amp;wszystko</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Za&amp;mknij</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>Read Text As</source>
        <translation>Kodowanie tekstu</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Cofnij: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Ponów: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Znajdź…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Znajdź &amp;następny</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Przej&amp;dź do</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>&amp;Strona startowa</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Następna karta</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Poprzednia karta</translation>
    </message>
    <message>
        <source>N&amp;ext Panel</source>
        <translation>Następny pan&amp;el</translation>
    </message>
    <message>
        <source>P&amp;revious Panel</source>
        <translation>Pop&amp;rzedni panel</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Panele</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Przywróć &amp;układ</translation>
    </message>
    <message>
        <source>&amp;Search for a Command…</source>
        <translation>&amp;Szukaj polecenia…</translation>
    </message>
    <message>
        <source>Search for a command, a value, a file or a topic (%1)</source>
        <translation>Szukaj polecenia, wartości, pliku lub tematu (%1)</translation>
    </message>
    <message>
        <source>Help with This &amp;Panel</source>
        <translation>Pomoc do &amp;tego panelu</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Podręcznik</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Skróty &amp;klawiszowe</translation>
    </message>
    <message>
        <source>&amp;About Welkin</source>
        <translation>&amp;O programie Welkin</translation>
    </message>
    <message>
        <source>About Welkin</source>
        <translation>O programie Welkin</translation>
    </message>
    <message>
        <source>Welkin %1, a studio for a game&apos;s sky.

It uses QScintilla, which puts this program under the GNU GPL, version 3.
The stars are those of the Bright Star Catalogue.</source>
        <translation>Welkin %1, studio nieba do gier.

Korzysta z QScintilli, przez co podlega licencji GNU GPL w wersji 3.
Gwiazdy pochodzą z katalogu Bright Star Catalogue.</translation>
    </message>
    <message>
        <source>The &amp;Game&apos;s Scenery Folder…</source>
        <translation>Folder scenerii &amp;gry…</translation>
    </message>
    <message>
        <source>Weather &amp;Keys</source>
        <translation>K&amp;lucze pogody</translation>
    </message>
    <message>
        <source>&amp;Find Weather…</source>
        <translation>&amp;Znajdź pogodę…</translation>
    </message>
    <message>
        <source>A Real &amp;Day from Reports…</source>
        <translation>Prawdziwy dz&amp;ień z depesz…</translation>
    </message>
    <message>
        <source>&amp;Bookmark the Moment…</source>
        <translation>&amp;Dodaj Moment do zakładek…</translation>
    </message>
    <message>
        <source>&amp;Copy the Moment</source>
        <translation>&amp;Kopiuj Moment</translation>
    </message>
    <message>
        <source>&amp;Paste a Moment</source>
        <translation>&amp;Wklej Moment</translation>
    </message>
    <message>
        <source>&amp;Open a Picture&apos;s Moment…</source>
        <translation>&amp;Otwórz Moment z obrazu…</translation>
    </message>
    <message>
        <source>&amp;Save the Picture…</source>
        <translation>Za&amp;pisz obraz…</translation>
    </message>
    <message>
        <source>Contact S&amp;heet…</source>
        <translation>&amp;Arkusz miniatur…</translation>
    </message>
    <message>
        <source>&amp;Copy System Information</source>
        <translation>Kopiuj &amp;informacje o systemie</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>Otwórz &amp;folder…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Eksportuj</translation>
    </message>
    <message>
        <source>&amp;Export a Still or a Moving Picture…</source>
        <translation>&amp;Eksportuj obraz lub animację…</translation>
    </message>
    <message>
        <source>Other Panels</source>
        <translation>Inne panele</translation>
    </message>
</context>
<context>
    <name>welkin::MomentCommands</name>
    <message>
        <source>Save the picture, with its Moment</source>
        <translation>Zapisz obraz wraz z Momentem</translation>
    </message>
    <message>
        <source>Copy this Moment as one line of text</source>
        <translation>Kopiuj ten Moment jako jeden wiersz tekstu</translation>
    </message>
    <message>
        <source>Copied this Moment as one line of text.</source>
        <translation>Skopiowano ten Moment jako jeden wiersz tekstu.</translation>
    </message>
    <message>
        <source>The clipboard holds no Moment. Copy the whole line that starts with %1.</source>
        <translation>W schowku nie ma Momentu. Skopiuj cały wiersz zaczynający się od %1.</translation>
    </message>
    <message>
        <source>Open a Picture&apos;s Moment</source>
        <translation>Otwórz Moment z obrazu</translation>
    </message>
    <message>
        <source>Pictures that Welkin saved (*.png)</source>
        <translation>Obrazy zapisane przez Welkina (*.png)</translation>
    </message>
    <message>
        <source>moment</source>
        <translation>moment</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Went to %1.</source>
        <translation>Przejście do %1.</translation>
    </message>
</context>
<context>
    <name>welkin::NameDialog</name>
    <message>
        <source>Name bucket %1</source>
        <translation>Nazwij bucket %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Such as event</source>
        <translation>Na przykład event</translation>
    </message>
    <message>
        <source>The bucket goes by its number alone.</source>
        <translation>Bucket będzie miał tylko numer.</translation>
    </message>
    <message>
        <source>Every admin sees this name, and every command takes it: %1</source>
        <translation>Tę nazwę widzi każdy administrator i przyjmuje każde polecenie: %1</translation>
    </message>
</context>
<context>
    <name>welkin::NewAmbienceDialog</name>
    <message>
        <source>Day</source>
        <translation>Doba</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Klimat</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nowy: %1</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>Pick a day and a climate to start from. Every value can be changed later.</source>
        <translation>Wybierz dobę i klimat na początek. Każdą wartość można później zmienić.</translation>
    </message>
</context>
<context>
    <name>welkin::NewFileDialog</name>
    <message>
        <source>New: %1</source>
        <translation>Nowy plik: %1</translation>
    </message>
    <message>
        <source>Pick the look to start from. The file begins at the hour and the date of its picture.</source>
        <translation>Wybierz wygląd na początek. Plik zacznie się o godzinie i w dniu z jego obrazka.</translation>
    </message>
</context>
<context>
    <name>welkin::NumberBox</name>
    <message>
        <source>From %1 to %2%3.</source>
        <translation>Od %1 do %2%3.</translation>
    </message>
    <message>
        <source>%1 is not possible here, so the value is %2.</source>
        <translation>Wartość %1 nie jest tu możliwa, więc przyjęto %2.</translation>
    </message>
    <message>
        <source>That is out of range, so %1 is taken.</source>
        <translation>To poza zakresem, więc przyjęto %1.</translation>
    </message>
    <message>
        <source>Rounded to %1.</source>
        <translation>Zaokrąglono do %1.</translation>
    </message>
</context>
<context>
    <name>welkin::ObjectPicker</name>
    <message>
        <source>Which %1</source>
        <translation>Który obiekt %1</translation>
    </message>
    <message>
        <source>The file has several of these. This one is edited here and shown in the preview.</source>
        <translation>Plik ma kilka takich obiektów. Ten jest tu edytowany i pokazywany w podglądzie.</translation>
    </message>
</context>
<context>
    <name>welkin::OktaBar</name>
    <message>
        <source>Cover</source>
        <translation>Pokrycie</translation>
    </message>
    <message>
        <source>%1 of 8 oktas</source>
        <translation>%1 z 8 oktantów</translation>
    </message>
</context>
<context>
    <name>welkin::OptionForm</name>
    <message>
        <source>Reset: %1</source>
        <translation>Resetuj: %1</translation>
    </message>
</context>
<context>
    <name>welkin::OptionRow</name>
    <message>
        <source>Reset: %1</source>
        <translation>Resetuj: %1</translation>
    </message>
    <message>
        <source>Take it out of the file, so that the default applies.</source>
        <translation>Usuń to z pliku, aby obowiązywała wartość domyślna.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Ustaw</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Ustaw: %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nie ustawiono</translation>
    </message>
    <message>
        <source>One more: %1</source>
        <translation>O jeden więcej: %1</translation>
    </message>
    <message>
        <source>One fewer: %1</source>
        <translation>O jeden mniej: %1</translation>
    </message>
</context>
<context>
    <name>welkin::OriginTag</name>
    <message>
        <source>default</source>
        <translation>domyślnie</translation>
    </message>
    <message>
        <source>Nothing in the file gives this value.</source>
        <translation>Nic w pliku nie podaje tej wartości.</translation>
    </message>
    <message>
        <source>atmo</source>
        <translation>atmo</translation>
    </message>
    <message>
        <source>Worked out from &apos;atmo&apos; in %1.</source>
        <translation>Wyliczone z „atmo”: %1.</translation>
    </message>
    <message>
        <source>config</source>
        <translation>config</translation>
    </message>
    <message>
        <source>From &apos;config&apos; in %1.</source>
        <translation>Z sekcji „config”: %1.</translation>
    </message>
    <message>
        <source>report</source>
        <translation>METAR</translation>
    </message>
    <message>
        <source>From the weather report in %1.</source>
        <translation>Z depeszy METAR: %1.</translation>
    </message>
    <message>
        <source>include</source>
        <translation>include</translation>
    </message>
    <message>
        <source>From a parameter given to the include %1.</source>
        <translation>Z parametru przekazanego do pliku dołączanego %1.</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>wpis</translation>
    </message>
    <message>
        <source>From an entry in %1.</source>
        <translation>Z wpisu: %1.</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Resetuj: %1</translation>
    </message>
    <message>
        <source>Show where it comes from: %1</source>
        <translation>Pokaż, skąd pochodzi: %1</translation>
    </message>
    <message>
        <source>this file</source>
        <translation>ten plik</translation>
    </message>
    <message>
        <source>climate</source>
        <translation>klimat</translation>
    </message>
    <message>
        <source>An example of what the game generates for &apos;climate&apos; in %1.</source>
        <translation>Przykład tego, co gra generuje dla „climate” w %1.</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>bez zmian</translation>
    </message>
    <message>
        <source>This key takes the value over from the weather before it, and follows when that changes.</source>
        <translation>Ten klucz przejmuje wartość z wcześniejszej pogody i podąża za jej zmianami.</translation>
    </message>
    <message>
        <source>this key</source>
        <translation>ten klucz</translation>
    </message>
    <message>
        <source>This key sets the value, in %1.</source>
        <translation>Ten klucz ustawia wartość. Miejsce: %1.</translation>
    </message>
    <message>
        <source>Keep as before: %1</source>
        <translation>Zostaw bez zmian: %1</translation>
    </message>
</context>
<context>
    <name>welkin::OtherHalfChooser</name>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Bookmark to compare with</source>
        <translation>Zakładka do porównania</translation>
    </message>
    <message>
        <source>The file for the left picture</source>
        <translation>Plik dla lewego obrazu</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Wersja z gita</translation>
    </message>
    <message>
        <source>A commit, a branch or a tag of git, such as HEAD~1 or main. Enter reads it.</source>
        <translation>Commit, gałąź lub tag gita, na przykład HEAD~1 lub main. Enter go wczytuje.</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Porównaj z</translation>
    </message>
</context>
<context>
    <name>welkin::OwnLookCommands</name>
    <message>
        <source>Add Looks</source>
        <translation>Dodaj wyglądy</translation>
    </message>
    <message>
        <source>Looks (*.welkin)</source>
        <translation>Wyglądy (*.welkin)</translation>
    </message>
    <message>
        <source>Save a Copy of the Look</source>
        <translation>Zapisz kopię wyglądu</translation>
    </message>
    <message>
        <source>Remove the look &apos;%1&apos;? Its file is deleted:
%2

Files that use it keep their weather.</source>
        <translation>Usunąć wygląd „%1”? Jego plik zostanie skasowany:
%2

Pliki, w których go użyto, zachowają swoją pogodę.</translation>
    </message>
    <message>
        <source>You have a look &apos;%1&apos; already. Replace it?

Choose No to give this one another name.</source>
        <translation>Masz już wygląd „%1”. Zastąpić go?

Wybierz Nie, aby nadać nowemu inną nazwę.</translation>
    </message>
    <message>
        <source>Save as a Look</source>
        <translation>Zapisz jako wygląd</translation>
    </message>
    <message>
        <source>The name of the look:</source>
        <translation>Nazwa wyglądu:</translation>
    </message>
</context>
<context>
    <name>welkin::PaneLayout</name>
    <message>
        <source>Right picture</source>
        <translation>Prawy obraz</translation>
    </message>
    <message>
        <source>Left picture</source>
        <translation>Lewy obraz</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Co jest pokazywane</translation>
    </message>
    <message>
        <source>Back to the file</source>
        <translation>Wróć do pliku</translation>
    </message>
    <message>
        <source>Use this weather</source>
        <translation>Użyj tej pogody</translation>
    </message>
    <message>
        <source>Leave this saved Moment, and show the open file again</source>
        <translation>Opuść ten zapisany Moment i pokaż znów otwarty plik</translation>
    </message>
    <message>
        <source>Replace the weather that you are editing with that of this saved Moment</source>
        <translation>Zastąp edytowaną pogodę pogodą tego zapisanego Momentu</translation>
    </message>
</context>
<context>
    <name>welkin::PhaseGroup</name>
    <message>
        <source>Phases</source>
        <translation>Fazy</translation>
    </message>
    <message>
        <source>Phases are names for parts of the day, such as dusk, that the game can ask for. Go to an hour and press + to add one.</source>
        <translation>Fazy to nazwy części doby, np. zmierzchu, o które gra może pytać. Przejdź do godziny i naciśnij +, aby dodać fazę.</translation>
    </message>
    <message>
        <source>Add a phase at the hour shown</source>
        <translation>Dodaj fazę o pokazanej godzinie</translation>
    </message>
    <message>
        <source>Name of phase %1</source>
        <translation>Nazwa fazy %1</translation>
    </message>
    <message>
        <source>Start of phase %1</source>
        <translation>Początek fazy %1</translation>
    </message>
    <message>
        <source>Remove phase %1</source>
        <translation>Usuń fazę %1</translation>
    </message>
    <message>
        <source>What the game calls this part of the day.</source>
        <translation>Jak gra nazywa tę część doby.</translation>
    </message>
    <message>
        <source>Rename phase</source>
        <translation>Zmień nazwę fazy</translation>
    </message>
    <message>
        <source>Move phase</source>
        <translation>Przesuń fazę</translation>
    </message>
    <message>
        <source>Remove phase</source>
        <translation>Usuń fazę</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>Dodaj fazę</translation>
    </message>
    <message>
        <source>Where the phase begins: 0 is midnight, and 0.5 is noon. An hour such as 20:15 can be typed too.</source>
        <translation>Początek fazy: 0 to północ, a 0,5 to południe. Można też wpisać godzinę, np. 20:15.</translation>
    </message>
</context>
<context>
    <name>welkin::PictureRow</name>
    <message>
        <source>Use picture</source>
        <translation>Użyj obrazu</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Obraz: %1</translation>
    </message>
    <message>
        <source>No picture: %1</source>
        <translation>Bez obrazu: %1</translation>
    </message>
    <message>
        <source>Go without it</source>
        <translation>Zrezygnuj z niego</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Obrazy (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Remove picture</source>
        <translation>Usuń obraz</translation>
    </message>
    <message>
        <source>Choose a PNG…</source>
        <translation>Wybierz PNG…</translation>
    </message>
</context>
<context>
    <name>welkin::PixelView</name>
    <message>
        <source>Pixel preview</source>
        <translation>Podgląd pikselowy</translation>
    </message>
    <message>
        <source>The arrow keys, or W, A, S and D, walk the hero.</source>
        <translation>Bohaterem sterują strzałki albo W, A, S i D.</translation>
    </message>
    <message>
        <source>The village cannot be shown: this display offers no OpenGL.</source>
        <translation>Nie można pokazać wioski: ten ekran nie obsługuje OpenGL.</translation>
    </message>
    <message>
        <source>The village cannot be drawn, but editing works as usual.
%1</source>
        <translation>Nie można narysować wioski, ale edycja działa jak zwykle.
%1</translation>
    </message>
</context>
<context>
    <name>welkin::PlaceGroup</name>
    <message>
        <source>Place</source>
        <translation>Miejsce</translation>
    </message>
    <message>
        <source>Add place</source>
        <translation>Dodaj miejsce</translation>
    </message>
    <message>
        <source>Remove place</source>
        <translation>Usuń miejsce</translation>
    </message>
    <message>
        <source>Name of the place</source>
        <translation>Nazwa miejsca</translation>
    </message>
    <message>
        <source>Sky over the place</source>
        <translation>Niebo nad miejscem</translation>
    </message>
    <message>
        <source>Name of the sky</source>
        <translation>Nazwa nieba</translation>
    </message>
    <message>
        <source>Remove the sky from all its places</source>
        <translation>Usuń niebo ze wszystkich jego miejsc</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>The name seeds the dice, so another name gives another forecast.</source>
        <translation>Nazwa jest ziarnem losowania, więc inna nazwa daje inną prognozę.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Niebo</translation>
    </message>
    <message>
        <source>Places under one sky share its kind of weather, and take only the strength from their own list.</source>
        <translation>Miejsca pod jednym niebem mają wspólny rodzaj pogody, a z własnej listy biorą tylko natężenie.</translation>
    </message>
    <message>
        <source>Rename place</source>
        <translation>Zmień nazwę miejsca</translation>
    </message>
    <message>
        <source>Change sky</source>
        <translation>Zmień niebo</translation>
    </message>
    <message>
        <source>Rename sky</source>
        <translation>Zmień nazwę nieba</translation>
    </message>
    <message>
        <source>Remove sky</source>
        <translation>Usuń niebo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>A new sky</source>
        <translation>Nowe niebo</translation>
    </message>
    <message>
        <source>A place needs a name.</source>
        <translation>Miejsce musi mieć nazwę.</translation>
    </message>
    <message>
        <source>A sky needs a name.</source>
        <translation>Niebo musi mieć nazwę.</translation>
    </message>
</context>
<context>
    <name>welkin::PlaceList</name>
    <message>
        <source>Places</source>
        <translation>Miejsca</translation>
    </message>
    <message>
        <source>Each bar is a slot, from the present one on. Its height is the weather&apos;s strength.</source>
        <translation>Każdy słupek to przedział, począwszy od bieżącego. Jego wysokość to natężenie pogody.</translation>
    </message>
    <message>
        <source>This table has no place yet. Press + below to add one.</source>
        <translation>Ta tabela nie ma jeszcze miejsc. Naciśnij + poniżej, aby dodać pierwsze.</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
</context>
<context>
    <name>welkin::PlanDialog</name>
    <message>
        <source>Outcome</source>
        <translation>Skutek</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>One of the server&apos;s presets.</source>
        <translation>Jeden z presetów serwera.</translation>
    </message>
</context>
<context>
    <name>welkin::PlanGroup</name>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Enter)</translation>
    </message>
    <message>
        <source>%1 (Delete)</source>
        <translation>%1 (Delete)</translation>
    </message>
</context>
<context>
    <name>welkin::PlanPanel</name>
    <message>
        <source>Renew</source>
        <translation>Odnów</translation>
    </message>
    <message>
        <source>Note on the plan</source>
        <translation>Uwaga o planie</translation>
    </message>
    <message>
        <source>Send the server the rules&apos; next dates.</source>
        <translation>Wyślij serwerowi kolejne terminy reguł.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Godziny</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Doba</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Tydzień</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Miesiąc</translation>
    </message>
    <message>
        <source>How much of the plan the timeline shows</source>
        <translation>Jaką część planu pokazuje oś czasu</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Wcześniej</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Później</translation>
    </message>
    <message>
        <source>Attach to a server, or start one, to plan its weather.</source>
        <translation>Połącz się z serwerem lub go uruchom, aby planować pogodę.</translation>
    </message>
    <message>
        <source>The server is not attached. This is what was last known of its plan.</source>
        <translation>Brak połączenia z serwerem. To ostatni znany stan planu.</translation>
    </message>
    <message>
        <source>The server knows the weekly rules&apos; dates only until %1.</source>
        <translation>Serwer zna terminy reguł cotygodniowych tylko do %1.</translation>
    </message>
    <message>
        <source>The weekly rules have stopped: their dates ran out at %1.</source>
        <translation>Reguły cotygodniowe stanęły: ich terminy skończyły się %1.</translation>
    </message>
    <message>
        <source>This Open77 is too old to store anything, so the plan is lost when it restarts.</source>
        <translation>Ten Open77 jest zbyt stary, by coś zapisywać, więc plan zniknie po jego restarcie.</translation>
    </message>
    <message>
        <source>The plan is lost when this server restarts. Start it with --state to keep it.</source>
        <translation>Plan zniknie po restarcie tego serwera. Aby go zachować, uruchom serwer z --state.</translation>
    </message>
    <message>
        <source>The latest change wins: what you change while a rule runs stays as you set it.</source>
        <translation>Wygrywa ostatnia zmiana: to, co zmienisz w trakcie reguły, zostaje.</translation>
    </message>
</context>
<context>
    <name>welkin::PlanTimeline</name>
    <message>
        <source>The plan in real time</source>
        <translation>Plan w czasie rzeczywistym</translation>
    </message>
    <message>
        <source>Nothing is planned for %1.</source>
        <translation>%1: nic nie zaplanowano.</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Prognoza: %1</translation>
    </message>
    <message>
        <source>At %1 real time, and it stays</source>
        <translation>%1 czasu rzeczywistego, na stałe</translation>
    </message>
    <message>
        <source>From %1 to %2 real time</source>
        <translation>Od %1 do %2 czasu rzeczywistego</translation>
    </message>
    <message>
        <source>Double-click to add a rule for %1.</source>
        <translation>Kliknij dwukrotnie, aby dodać regułę: %1.</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Czas rzeczywisty</translation>
    </message>
    <message>
        <source>%1, overruled</source>
        <translation>%1, zmieniona</translation>
    </message>
</context>
<context>
    <name>welkin::PlayerModel</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Opóźnienie</translation>
    </message>
    <message>
        <source>Milliseconds that a packet takes one way, from 0 to 10000.</source>
        <translation>Ile milisekund pakiet idzie w jedną stronę, od 0 do 10000.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Wahania</translation>
    </message>
    <message>
        <source>Milliseconds that a packet may take longer, from 0 to 10000.</source>
        <translation>O ile milisekund pakiet może iść dłużej, od 0 do 10000.</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Dołącza</translation>
    </message>
    <message>
        <source>Whole seconds into the run at which the player connects.</source>
        <translation>Pełne sekundy od początku przebiegu, po których gracz się łączy.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapis</translation>
    </message>
    <message>
        <source>The time of day, such as 06:30, of a save that loads 5 s after joining. Empty for none.</source>
        <translation>Godzina, np. 06:30, z zapisu gry wczytywanego 5 s po dołączeniu. Puste pole oznacza brak zapisu.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Buckety</translation>
    </message>
    <message>
        <source>Bucket@seconds: 5@60 0@120 moves to bucket 5 after 60 s, and to 0 after 120 s.</source>
        <translation>Bucket@sekundy: 5@60 0@120 przenosi do bucketu 5 po 60 s, a do 0 po 120 s.</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Skoki</translation>
    </message>
    <message>
        <source>World time-jumps in this run.</source>
        <translation>Przeskoki czasu świata w tym przebiegu.</translation>
    </message>
</context>
<context>
    <name>welkin::PresetBanner</name>
    <message>
        <source>Whose sky</source>
        <translation>Wybór nieba</translation>
    </message>
    <message>
        <source>The preset whose sky this panel edits and the preview shows.</source>
        <translation>Preset, którego niebo edytuje ten panel i pokazuje podgląd.</translation>
    </message>
    <message>
        <source>The look of</source>
        <translation>Wygląd presetu</translation>
    </message>
    <message>
        <source>the file&apos;s own sky</source>
        <translation>własne niebo pliku</translation>
    </message>
</context>
<context>
    <name>welkin::PresetList</name>
    <message>
        <source>%1% of the time</source>
        <translation>%1% czasu</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Presety</translation>
    </message>
    <message>
        <source>Weight %1 · %2–%3 min · %4 s</source>
        <translation>Waga %1 · %2–%3 min · %4 s</translation>
    </message>
    <message>
        <source>Random weather never repeats itself, and presets differ in length, so the share of time is not that of the weights.</source>
        <translation>Ta sama pogoda nigdy nie wypada dwa razy z rzędu, a presety trwają różnie długo, więc udział w czasie nie odpowiada wagom.</translation>
    </message>
</context>
<context>
    <name>welkin::PresetsPanel</name>
    <message>
        <source>Presets</source>
        <translation>Presety</translation>
    </message>
    <message>
        <source>This kind of file has no presets. Open an Open77 server&apos;s config.lua, or start one under File → New.</source>
        <translation>Plik tego rodzaju nie ma presetów. Otwórz config.lua serwera Open77 albo zacznij od Plik → Nowy.</translation>
    </message>
    <message>
        <source>Server settings</source>
        <translation>Ustawienia serwera</translation>
    </message>
    <message>
        <source>Add preset</source>
        <translation>Dodaj preset</translation>
    </message>
    <message>
        <source>Copy preset</source>
        <translation>Powiel preset</translation>
    </message>
    <message>
        <source>Delete preset</source>
        <translation>Usuń preset</translation>
    </message>
    <message>
        <source>Selected preset</source>
        <translation>Wybrany preset</translation>
    </message>
    <message>
        <source>Edit its look</source>
        <translation>Edytuj wygląd</translation>
    </message>
    <message>
        <source>Name of the preset</source>
        <translation>Nazwa presetu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>What commands and scripts call it.</source>
        <translation>Tak nazywają go polecenia i skrypty.</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>Aliasy</translation>
    </message>
    <message>
        <source>Other names for it, parted by commas.</source>
        <translation>Inne jego nazwy, rozdzielone przecinkami.</translation>
    </message>
    <message>
        <source>Haze colour</source>
        <translation>Kolor zamglenia</translation>
    </message>
    <message>
        <source>Tints the haze of the look, for smog or dust. White leaves it plain.</source>
        <translation>Barwi zamglenie w tym wyglądzie, dla smogu lub pyłu. Biel niczego nie zmienia.</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>Zmień nazwę presetu</translation>
    </message>
    <message>
        <source>On the live server, &apos;%1&apos; is the weather of: %2.

If an Open77 server reloads this file without it, it discards every bucket&apos;s time and weather. Go on?</source>
        <translation>Na działającym serwerze „%1” jest pogodą w: %2.

Jeśli serwer Open77 wczyta ten plik bez tego presetu, porzuci czas i pogodę wszystkich bucketów. Kontynuować?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udział</translation>
    </message>
    <message>
        <source>How much of the time it has in the long run. This sets its weight.</source>
        <translation>Jaką część czasu zajmuje na dłuższą metę. Ustawia jego wagę.</translation>
    </message>
    <message>
        <source>What the server picks from</source>
        <translation>Presety do losowania</translation>
    </message>
</context>
<context>
    <name>welkin::PreviewArea</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>Na żywo: %1</translation>
    </message>
    <message>
        <source>Not live: %1</source>
        <translation>Nie na żywo: %1</translation>
    </message>
    <message>
        <source>Saved Moment: pasted</source>
        <translation>Zapisany Moment: wklejony</translation>
    </message>
    <message>
        <source>Saved Moment: %1</source>
        <translation>Zapisany Moment: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>trying a change</source>
        <translation>podgląd zmiany</translation>
    </message>
    <message>
        <source>As if the selected event ran at %1</source>
        <translation>Jak gdyby wybrane zdarzenie wykonało się o %1</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Wioska</translation>
    </message>
    <message>
        <source>Show this weather in a pixel-art village, where the arrow keys walk the hero.</source>
        <translation>Pokaż tę pogodę w pikselowej wiosce, w której bohaterem sterują strzałki.</translation>
    </message>
    <message>
        <source>Distance markers</source>
        <translation>Znaczniki odległości</translation>
    </message>
    <message>
        <source>Dark boards at known distances show what a visibility means.</source>
        <translation>Ciemne tablice w znanych odległościach pokazują, co oznacza dana widzialność.</translation>
    </message>
    <message>
        <source>As the game reads it</source>
        <translation>Tak jak w grze</translation>
    </message>
    <message>
        <source>Show the weather that the game makes of this text, where that is not what was meant.</source>
        <translation>Pokaż pogodę tak jak w grze, jeśli gra odczyta ten tekst inaczej, niż zamierzono.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porównaj</translation>
    </message>
    <message>
        <source>Set a second picture beside this one, or wipe between the two.</source>
        <translation>Ustaw obok drugi obraz albo przesuwaj kurtynę między nimi.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Skopiowano.</translation>
    </message>
    <message>
        <source>Your file, following now</source>
        <translation>Twój plik, bieżący czas</translation>
    </message>
    <message>
        <source>Your file</source>
        <translation>Twój plik</translation>
    </message>
    <message>
        <source>Preview in Pixel Art</source>
        <translation>Podgląd pikselowy</translation>
    </message>
    <message>
        <source>Preview in 3D</source>
        <translation>Podgląd w 3D</translation>
    </message>
</context>
<context>
    <name>welkin::PreviewOnlyTag</name>
    <message>
        <source>Copy as TypeScript</source>
        <translation>Kopiuj jako TypeScript</translation>
    </message>
    <message>
        <source>Copied as TypeScript.</source>
        <translation>Skopiowano jako TypeScript.</translation>
    </message>
</context>
<context>
    <name>welkin::ProblemsPanel</name>
    <message>
        <source>Fix</source>
        <translation>Popraw</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Enter leads to the text. Ctrl+Enter makes the fix.</source>
        <translation>Enter prowadzi do tekstu. Ctrl+Enter wprowadza poprawkę.</translation>
    </message>
    <message>
        <source>No problems.
The game reads this file as it was meant.</source>
        <translation>Brak problemów.
Gra odczyta ten plik zgodnie z zamierzeniem.</translation>
    </message>
    <message>
        <source>&amp;Repair What the Game Misreads</source>
        <translation>Nap&amp;raw zapisy źle odczytywane przez grę</translation>
    </message>
    <message numerus="yes">
        <source>No problems, but for %n accepted in the text.</source>
        <translation>
            <numerusform>Brak problemów poza %n zaakceptowanym w tekście.</numerusform>
            <numerusform>Brak problemów poza %n zaakceptowanymi w tekście.</numerusform>
            <numerusform>Brak problemów poza %n zaakceptowanymi w tekście.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::ProtocolGroup</name>
    <message>
        <source>Compatibility</source>
        <translation>Zgodność</translation>
    </message>
    <message>
        <source>Cost of another protocol</source>
        <translation>Skutki innego protokołu</translation>
    </message>
    <message>
        <source>Change this only with the weather resource itself. An Open77 server that reloads another protocol drops every bucket&apos;s time and weather.</source>
        <translation>Zmieniaj to tylko razem z samym zasobem pogody. Serwer Open77, który wczyta ponownie inny protokół, porzuca czas i pogodę każdego bucketu.</translation>
    </message>
    <message>
        <source>The saved file has protocol %1. When an Open77 server reloads this one, it drops every bucket&apos;s time and weather.</source>
        <translation>Zapisany plik ma protokół %1. Gdy serwer Open77 wczyta ponownie obecną wersję, porzuci czas i pogodę każdego bucketu.</translation>
    </message>
</context>
<context>
    <name>welkin::RangeFields</name>
    <message>
        <source>First hour</source>
        <translation>Godzina początku</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Pierwszy dzień</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Godzina końca</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Ostatni dzień</translation>
    </message>
</context>
<context>
    <name>welkin::RealDayDialog</name>
    <message>
        <source>Day of the reports</source>
        <translation>Dzień depesz</translation>
    </message>
    <message>
        <source>Write as keys</source>
        <translation>Zapisz jako klucze</translation>
    </message>
    <message>
        <source>A Real Day</source>
        <translation>Prawdziwy dzień</translation>
    </message>
    <message>
        <source>Findings about the reports</source>
        <translation>Uwagi do depesz</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Takes the reports from the clipboard.</source>
        <translation>Pobiera depesze ze schowka.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Takes the reports from a text or CSV file.</source>
        <translation>Pobiera depesze z pliku tekstowego lub CSV.</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Stacja</translation>
    </message>
    <message>
        <source>Whose reports to use. Stations are never mixed.</source>
        <translation>Stacja, której depesz użyć. Stacje nigdy nie są mieszane.</translation>
    </message>
    <message>
        <source>Which day of the reports the scenery starts on. Its own date stays as it is.</source>
        <translation>Dzień depesz, od którego zaczyna się sceneria. Jej własna data się nie zmienia.</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Pierwszy dzień</translation>
    </message>
    <message>
        <source>Play a day that really happened</source>
        <translation>Odtwórz dzień, który zdarzył się naprawdę</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>Co zostanie zapisane</translation>
    </message>
    <message>
        <source>Writes the day into the scenery, as one step that can be undone.</source>
        <translation>Zapisuje ten dzień w scenerii jako jeden krok, który można cofnąć.</translation>
    </message>
    <message>
        <source>Open Weather Reports</source>
        <translation>Otwórz depesze</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n report(s)</source>
        <translation>
            <numerusform>%1, %n depesza</numerusform>
            <numerusform>%1, %n depesze</numerusform>
            <numerusform>%1, %n depesz</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste or open METARs or a TAF, as NOAA, Ogimet, Iowa State or aviationweather.gov print them.
You see the day before anything is written.</source>
        <translation>Wklej lub otwórz depesze METAR albo TAF w postaci z NOAA, Ogimet, Iowa State lub aviationweather.gov.
Zobaczysz ten dzień, zanim cokolwiek zostanie zapisane.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Odczytywanie…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The scenery has %n timed key(s). Replace them with this day?</source>
        <translation>
            <numerusform>Sceneria ma %n klucz z godziną. Zastąpić tym dniem?</numerusform>
            <numerusform>Sceneria ma %n klucze z godziną. Zastąpić tym dniem?</numerusform>
            <numerusform>Sceneria ma %n kluczy z godziną. Zastąpić tym dniem?</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the keys…</source>
        <translation>Przygotowywanie kluczy…</translation>
    </message>
    <message>
        <source>Write a real day</source>
        <translation>Zapis prawdziwego dnia</translation>
    </message>
</context>
<context>
    <name>welkin::RealDayLanes</name>
    <message>
        <source>The day along time</source>
        <translation>Przebieg dnia</translation>
    </message>
    <message>
        <source>Click to choose a report. Drag the start, or press Left and Right, to shift the day.</source>
        <translation>Kliknij, aby wybrać depeszę. Przeciągnij start albo użyj strzałek w lewo i w prawo, aby przesunąć dzień.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a scenery</comment>
        <translation>Początek</translation>
    </message>
</context>
<context>
    <name>welkin::RealDayTable</name>
    <message>
        <source>Reports</source>
        <translation>Depesze</translation>
    </message>
    <message>
        <source>Space leaves the selected reports out, or takes them in.</source>
        <translation>Spacja pomija zaznaczone depesze albo je przywraca.</translation>
    </message>
</context>
<context>
    <name>welkin::RealDayTableModel</name>
    <message>
        <source>Hour</source>
        <translation>Godzina</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Widzialność</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Chmury</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wiatr</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Powietrze</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wynik</translation>
    </message>
</context>
<context>
    <name>welkin::RealTimeField</name>
    <message>
        <source>Real time</source>
        <translation>Czas rzeczywisty</translation>
    </message>
    <message>
        <source>The real time, on which the game&apos;s clock and weather run. Paste an ISO time or Unix milliseconds from a player&apos;s report to go there.</source>
        <translation>Czas rzeczywisty, według którego biegną zegar i pogoda gry. Wklej czas ISO lub milisekundy uniksowe ze zgłoszenia gracza, aby tam przejść.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time. Give one such as 2027-03-01T18:30Z, or Unix milliseconds.</source>
        <translation>„%1” nie jest czasem. Podaj np. 2027-03-01T18:30Z lub milisekundy uniksowe.</translation>
    </message>
</context>
<context>
    <name>welkin::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>O&amp;statnie pliki</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Brak ostatnich plików</translation>
    </message>
</context>
<context>
    <name>welkin::RecentList</name>
    <message>
        <source>Recent files</source>
        <translation>Ostatnie pliki</translation>
    </message>
    <message>
        <source>Remove from the List</source>
        <translation>Usuń z listy</translation>
    </message>
    <message>
        <source>None yet. Open a file, or drop one on this window:
a scenery, a game&apos;s TypeScript, a config.lua or a .welkin file.</source>
        <translation>Brak ostatnich plików. Otwórz plik albo upuść go na to okno:
scenerię, TypeScript gry, config.lua lub plik .welkin.</translation>
    </message>
</context>
<context>
    <name>welkin::Recovery</name>
    <message>
        <source>Unsaved Work</source>
        <translation>Niezapisana praca</translation>
    </message>
    <message>
        <source>Welkin ended before your changes to %1 were saved. The last was made at %2.

Recovering them writes no file until you save.</source>
        <translation>Welkin zakończył działanie, zanim zapisano zmiany: %1. Ostatnia pochodzi z %2.

Odzyskanie ich nie zmienia żadnego pliku, dopóki go nie zapiszesz.</translation>
    </message>
    <message>
        <source>Unsaved work of %1 lies in %2, but cannot be recovered.

%3</source>
        <translation>Niezapisana praca z %1 znajduje się w %2, ale nie można jej odzyskać.

%3</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Zapytaj następnym razem</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Odzyskaj</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>Wczytywanie niezapisanej pracy…</translation>
    </message>
</context>
<context>
    <name>welkin::RenderJobDialog</name>
    <message>
        <source>Progress</source>
        <translation>Postęp</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Anulowano.</translation>
    </message>
    <message>
        <source>PNG, which carries its Moment (*.png)</source>
        <translation>PNG z zapisanym Momentem (*.png)</translation>
    </message>
    <message>
        <source>JPEG (*.jpg *.jpeg)</source>
        <translation>JPEG (*.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The name must end in that of a picture format, such as .png or .jpg.</source>
        <translation>Nazwa musi kończyć się rozszerzeniem formatu obrazu, np. .png lub .jpg.</translation>
    </message>
    <message>
        <source>The name must end in .webp.</source>
        <translation>Nazwa musi kończyć się na .webp.</translation>
    </message>
</context>
<context>
    <name>welkin::ReportPanel</name>
    <message>
        <source>Use this report</source>
        <translation>Użyj tej depeszy</translation>
    </message>
    <message>
        <source>Weather report</source>
        <translation>Depesza METAR</translation>
    </message>
    <message>
        <source>Paste a METAR, such as
EPWA 27015KT 3000 -RA BR BKN008 OVC015 08/06</source>
        <translation>Wklej METAR, np.
EPWA 27015KT 3000 -RA BR BKN008 OVC015 08/06</translation>
    </message>
    <message>
        <source>Writes the report into the file, respelt where the game would misread it, in place of the entries that it covers.</source>
        <translation>Wpisuje depeszę do pliku w miejsce wpisów, które obejmuje, poprawiając zapis tam, gdzie gra źle by go odczytała.</translation>
    </message>
    <message>
        <source>Groups of the report</source>
        <translation>Grupy depeszy</translation>
    </message>
    <message>
        <source>Paste a weather report above. Each of its groups is explained here, and you can make it the weather of this file.</source>
        <translation>Wklej powyżej depeszę METAR. Tu zobaczysz objaśnienie każdej jej grupy i możesz ustawić ją jako pogodę tego pliku.</translation>
    </message>
    <message>
        <source>The present weather</source>
        <translation>Bieżąca pogoda</translation>
    </message>
    <message>
        <source>Copy as a report</source>
        <translation>Kopiuj jako depeszę</translation>
    </message>
    <message>
        <source>Copy as a section</source>
        <translation>Kopiuj jako sekcję</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>pominięto</translation>
    </message>
    <message>
        <source>Cloud layer</source>
        <translation>Warstwa chmur</translation>
    </message>
    <message>
        <source>Use report</source>
        <translation>Użyj depeszy</translation>
    </message>
    <message>
        <source>Which report</source>
        <translation>Która depesza</translation>
    </message>
    <message>
        <source>The text holds several reports. Choose the one to explain and to use.</source>
        <translation>Tekst zawiera kilka depesz. Wybierz tę, która ma być objaśniona i użyta.</translation>
    </message>
    <message>
        <source>Report %1 of %2: %3</source>
        <translation>Depesza %1 z %2: %3</translation>
    </message>
    <message>
        <source>Shows the day that several METARs or a TAF make, and can write it as keys.</source>
        <translation>Pokazuje dzień złożony z kilku depesz METAR lub z TAF i pozwala zapisać go jako klucze.</translation>
    </message>
    <message>
        <source>See the whole day…</source>
        <translation>Zobacz cały dzień…</translation>
    </message>
    <message>
        <source>A real day…</source>
        <translation>Prawdziwy dzień…</translation>
    </message>
</context>
<context>
    <name>welkin::RigView</name>
    <message>
        <source>Sway rig</source>
        <translation>Szkielet kołysania</translation>
    </message>
    <message numerus="yes">
        <source>%n strip(s) move.</source>
        <translation>
            <numerusform>Rusza się %n pasek.</numerusform>
            <numerusform>Ruszają się %n paski.</numerusform>
            <numerusform>Rusza się %n pasków.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing moves in this mode.</source>
        <translation>W tym trybie nic się nie rusza.</translation>
    </message>
</context>
<context>
    <name>welkin::RouteMap</name>
    <message>
        <source>Map of the route</source>
        <translation>Mapa trasy</translation>
    </message>
    <message>
        <source>Click to put the camera there. Drag to move the map, and zoom with the wheel.
The arrow keys move it, + and - zoom, Home shows it all, and Enter goes to the cross.</source>
        <translation>Kliknij, aby ustawić tam kamerę. Przeciągaj, aby przesuwać mapę, i przybliżaj kółkiem.
Strzałki ją przesuwają, + i - zmieniają skalę, Home pokazuje całość, a Enter przenosi do krzyżyka.</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>chmury</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>mgła</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>bez mgły</translation>
    </message>
</context>
<context>
    <name>welkin::RoutePanel</name>
    <message>
        <source>The line ends here.</source>
        <translation>Tu kończy się linia.</translation>
    </message>
    <message>
        <source>The route has not been read yet.</source>
        <translation>Trasa nie została jeszcze wczytana.</translation>
    </message>
    <message>
        <source>This file has no tracks and no terrain.</source>
        <translation>Ten plik nie ma torów ani terenu.</translation>
    </message>
    <message>
        <source>This scenery has no rail tracks.</source>
        <translation>Ta sceneria nie ma torów kolejowych.</translation>
    </message>
    <message>
        <source>Top of the fog</source>
        <translation>Górna granica mgły</translation>
    </message>
    <message>
        <source>The fog and the clouds now count from the lowest track: elevation %1 m.</source>
        <translation>Mgła i chmury liczą się teraz od najniższego toru: poziom terenu %1 m.</translation>
    </message>
</context>
<context>
    <name>welkin::Row</name>
    <message>
        <source>In the file: %1</source>
        <translation>W pliku: %1</translation>
    </message>
</context>
<context>
    <name>welkin::RuleDialog</name>
    <message>
        <source>Edit the rule</source>
        <translation>Edytuj regułę</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>Nowa reguła</translation>
    </message>
    <message>
        <source>Save the rule</source>
        <translation>Zapisz regułę</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>Dodaj regułę</translation>
    </message>
    <message>
        <source>Weather or scene</source>
        <translation>Pogoda lub scena</translation>
    </message>
    <message>
        <source>Begins, in real time</source>
        <translation>Początek, w czasie rzeczywistym</translation>
    </message>
    <message>
        <source>go back at</source>
        <translation>powrót o</translation>
    </message>
    <message>
        <source>Ends, in real time</source>
        <translation>Koniec, w czasie rzeczywistym</translation>
    </message>
    <message>
        <source>How long, in real time</source>
        <translation>Jak długo, w czasie rzeczywistym</translation>
    </message>
    <message>
        <source>%1 (scene: %2)</source>
        <translation>%1 (scena: %2)</translation>
    </message>
    <message>
        <source>Choose a weather or a scene</source>
        <translation>Wybierz pogodę lub scenę</translation>
    </message>
    <message>
        <source>A saved scene, or one of the server&apos;s presets.</source>
        <translation>Zapisana scena albo jeden z presetów serwera.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Co</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>Choose a bucket, or type its number.</source>
        <translation>Wybierz bucket lub wpisz jego numer.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Gdzie</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Every week</source>
        <translation>Co tydzień</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Raz</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>Without this, the change stays until something else is set.</source>
        <translation>Bez tego zmiana zostaje, dopóki nie zostanie ustawione coś innego.</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Czas rzeczywisty</translation>
    </message>
    <message>
        <source>after</source>
        <translation>po</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Strefa czasowa</translation>
    </message>
    <message>
        <source>Type a city. The rule keeps to that zone&apos;s clocks, also through summer time.</source>
        <translation>Wpisz miasto. Reguła trzyma się zegarów tej strefy, także w czasie letnim.</translation>
    </message>
    <message>
        <source>Type a bucket&apos;s number, or choose one of these: %1</source>
        <translation>Wpisz numer bucketu albo wybierz jeden z tych: %1</translation>
    </message>
    <message>
        <source>Choose what the rule applies.</source>
        <translation>Wybierz, co reguła ma ustawić.</translation>
    </message>
    <message>
        <source>Choose a time zone from the list, such as Europe/Warsaw.</source>
        <translation>Wybierz strefę czasową z listy, na przykład Europe/Warsaw.</translation>
    </message>
    <message>
        <source>A weekly rule lasts up to a week, and a single one up to a year.</source>
        <translation>Reguła cotygodniowa trwa najwyżej tydzień, a jednorazowa najwyżej rok.</translation>
    </message>
    <message>
        <source>Choose the days of the week.</source>
        <translation>Wybierz dni tygodnia.</translation>
    </message>
    <message>
        <source>It begins at once, and goes back at %1 on this computer&apos;s clock.</source>
        <translation>Zacznie się od razu. Powrót: %1 według zegara tego komputera.</translation>
    </message>
    <message>
        <source>It begins %1: %2 on this computer&apos;s clock.</source>
        <translation>Zacznie się %1: %2 według zegara tego komputera.</translation>
    </message>
    <message>
        <source>That time is over.</source>
        <translation>Ten czas już minął.</translation>
    </message>
</context>
<context>
    <name>welkin::RuleGroup</name>
    <message>
        <source>Rules</source>
        <translation>Reguły</translation>
    </message>
    <message>
        <source>A rule sets a weather or a scene at a real time, each week or once, and then goes back.</source>
        <translation>Reguła ustawia pogodę lub scenę o rzeczywistej godzinie, co tydzień albo raz, a potem przywraca poprzedni stan.</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>Nowa reguła</translation>
    </message>
    <message>
        <source>Edit the rule</source>
        <translation>Edytuj regułę</translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation>Usuń regułę</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A weather or a scene, and a bucket.</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Number %1, by %2</source>
        <translation>Numer %1, autor: %2</translation>
    </message>
    <message>
        <source>now, until %1</source>
        <translation>teraz, do %1</translation>
    </message>
    <message>
        <source>overruled, until %1</source>
        <translation>zmieniona, do %1</translation>
    </message>
    <message>
        <source>Remove %1 in %2?
%3

If it is running, the bucket goes back now.</source>
        <translation>Usunąć regułę: %1 – %2?
%3

Jeśli właśnie działa, bucket od razu wróci do poprzedniego stanu.</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>nie działa</translation>
    </message>
    <message>
        <source>will fail</source>
        <translation>nie zadziała</translation>
    </message>
    <message>
        <source>The server has no preset %1.</source>
        <translation>Serwer nie ma presetu %1.</translation>
    </message>
</context>
<context>
    <name>welkin::SampleCard</name>
    <message>
        <source>%1 sample</source>
        <translation>Przykład: %1</translation>
    </message>
</context>
<context>
    <name>welkin::SceneDialog</name>
    <message>
        <source>New scene</source>
        <translation>Nowa scena</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>Edytuj scenę</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Zapisz scenę</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Czas gry</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Such as storm</source>
        <translation>Na przykład burza</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Przypięcie</translation>
    </message>
    <message>
        <source>random weather</source>
        <translation>losowa pogoda</translation>
    </message>
    <message>
        <source>weather pinned</source>
        <translation>pogoda przypięta</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Zegar</translation>
    </message>
    <message>
        <source>clock running</source>
        <translation>zegar działa</translation>
    </message>
    <message>
        <source>clock frozen</source>
        <translation>zegar zatrzymany</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Give the scene a name.</source>
        <translation>Nadaj scenie nazwę.</translation>
    </message>
    <message>
        <source>There is a scene of that name already.</source>
        <translation>Scena o tej nazwie już istnieje.</translation>
    </message>
    <message>
        <source>Tick what the scene sets.</source>
        <translation>Zaznacz, co scena ustawia.</translation>
    </message>
    <message>
        <source>What is not ticked stays as the bucket has it.</source>
        <translation>To, czego nie zaznaczysz, zostanie w buckecie bez zmian.</translation>
    </message>
    <message>
        <source>Rules that apply this scene change with it.</source>
        <translation>Reguły używające tej sceny zmienią się razem z nią.</translation>
    </message>
    <message>
        <source>Under another name it is saved as a copy.</source>
        <translation>Pod inną nazwą zostanie zapisana jako kopia.</translation>
    </message>
</context>
<context>
    <name>welkin::SceneGroup</name>
    <message>
        <source>Scenes</source>
        <translation>Sceny</translation>
    </message>
    <message>
        <source>A scene is a saved weather and game time, which one click applies.</source>
        <translation>Scena to zapisana pogoda i czas gry, stosowane jednym kliknięciem.</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>Nowa scena</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>Edytuj scenę</translation>
    </message>
    <message>
        <source>Remove the scene</source>
        <translation>Usuń scenę</translation>
    </message>
    <message>
        <source>Apply now</source>
        <translation>Zastosuj</translation>
    </message>
    <message>
        <source>Its button, or Ctrl+Enter, applies it to the chosen bucket.</source>
        <translation>Jej przycisk lub Ctrl+Enter stosuje ją w wybranym buckecie.</translation>
    </message>
    <message>
        <source>to %1 for %2</source>
        <extracomment>Where a scene is applied, and for how long.</extracomment>
        <translation>dla: %1, na %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>dla: %1</translation>
    </message>
    <message>
        <source>Remove the scene %1?</source>
        <translation>Usunąć scenę %1?</translation>
    </message>
</context>
<context>
    <name>welkin::ScopeForm</name>
    <message>
        <source>Follow the real clock</source>
        <translation>Według zegara komputera</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Weather on the server</source>
        <translation>Pogoda na serwerze</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Przejście</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Freeze the clock</source>
        <translation>Zatrzymaj zegar</translation>
    </message>
    <message>
        <source>Pin the weather</source>
        <translation>Przypnij pogodę</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Hour on the server</source>
        <translation>Godzina na serwerze</translation>
    </message>
    <message>
        <source>Time on the server</source>
        <translation>Czas na serwerze</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
    <message>
        <source>Apply to the server</source>
        <translation>Zastosuj na serwerze</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Write the time as 23:00.</source>
        <translation>Wpisz godzinę w postaci 23:00.</translation>
    </message>
    <message>
        <source>A new time jumps the world of every player there.</source>
        <translation>Zmiana czasu powoduje przeskok świata u każdego gracza w tym buckecie.</translation>
    </message>
    <message>
        <source>The picture previews your changes. They reach the server when you apply them.</source>
        <translation>Obraz pokazuje podgląd Twoich zmian. Trafią na serwer, gdy je zastosujesz.</translation>
    </message>
    <message>
        <source>The hour in the game, from 00:00 to 23:59.</source>
        <translation>Godzina w grze, od 00:00 do 23:59.</translation>
    </message>
    <message>
        <source>Game seconds to a real one, from 0 to 120. The game&apos;s own is 8.</source>
        <translation>Sekundy gry na jedną rzeczywistą, od 0 do 120. Własne tempo gry to 8.</translation>
    </message>
    <message>
        <source>One of the server&apos;s presets.</source>
        <translation>Jeden z presetów serwera.</translation>
    </message>
    <message>
        <source>Hold the clock where it stands.</source>
        <translation>Zatrzymaj zegar tam, gdzie jest.</translation>
    </message>
    <message>
        <source>Set %1 on %2 to this computer&apos;s time and rate 1, at once.</source>
        <translation>Ustaw od razu „%1” na serwerze %2 na czas tego komputera i tempo 1.</translation>
    </message>
    <message>
        <source>Apply to %1 on %2</source>
        <translation>Zastosuj: %1, %2</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Enter)</source>
        <translation>%1 (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>How long the change to another weather takes, from 0 to 300 s. Below 0 is the preset&apos;s own time.</source>
        <translation>Ile trwa przejście do innej pogody, od 0 do 300 s. Poniżej 0 obowiązuje czas presetu.</translation>
    </message>
    <message>
        <source>Changed by %1.</source>
        <translation>Autor zmian: %1.</translation>
    </message>
    <message>
        <source>Name this bucket</source>
        <translation>Nazwij ten bucket</translation>
    </message>
    <message>
        <source>Return to Default</source>
        <translation>Przywróć domyślną pogodę</translation>
    </message>
    <message>
        <source>Go back after</source>
        <translation>Przywróć po</translation>
    </message>
    <message>
        <source>How long, in real time</source>
        <translation>Jak długo, w czasie rzeczywistym</translation>
    </message>
    <message>
        <source>Save as a scene</source>
        <translation>Zapisz jako scenę</translation>
    </message>
    <message>
        <source>Forget these changes, and show the bucket as it is.</source>
        <translation>Porzuć te zmiany i pokaż bucket takim, jaki jest.</translation>
    </message>
    <message>
        <source>of real time</source>
        <translation>czasu rzeczywistego</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Czas gry</translation>
    </message>
    <message>
        <source>Make the change, or apply a scene, for a while: 3 h, 45 min or 2 d. The server then goes back by itself.</source>
        <translation>Wprowadź zmianę lub zastosuj scenę na jakiś czas: 3 h, 45 min albo 2 d. Potem serwer sam przywróci poprzedni stan.</translation>
    </message>
    <message>
        <source>%1 has changed since you began. Apply will show how.</source>
        <translation>%1: w międzyczasie coś się zmieniło. „Zastosuj” pokaże, co.</translation>
    </message>
    <message>
        <source>A frozen clock makes each player&apos;s world jump every %1 s.</source>
        <translation>Przy zatrzymanym zegarze świat każdego gracza przeskakuje co %1 s.</translation>
    </message>
    <message>
        <source>This rate makes each player&apos;s world jump every %1 s. Rate 8 does not.</source>
        <translation>Przy tym tempie świat każdego gracza przeskakuje co %1 s. Przy tempie 8 nie.</translation>
    </message>
    <message>
        <source>%1 has changed since you began:

%2

Apply your changes all the same?</source>
        <translation>%1: w międzyczasie coś się zmieniło:

%2

Zastosować Twoje zmiany mimo to?</translation>
    </message>
    <message>
        <source>Keep this weather: the server picks no other at random.</source>
        <translation>Utrzymaj tę pogodę: serwer nie wylosuje innej.</translation>
    </message>
    <message>
        <source>Give %1 on %2 the time and weather of Default again, at once.</source>
        <translation>Od razu przywróć domyślny czas i pogodę: %1, %2.</translation>
    </message>
    <message>
        <source>Give %1 on %2 its own weather</source>
        <translation>Nadaj własną pogodę: %1, %2</translation>
    </message>
    <message>
        <source>Apply for %1 to %2 on %3</source>
        <translation>Zastosuj na %1: %2, %3</translation>
    </message>
    <message>
        <source>as preset</source>
        <translation>z presetu</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>przejście</translation>
    </message>
</context>
<context>
    <name>welkin::ScopeList</name>
    <message>
        <source>The server&apos;s weather authority is not running.</source>
        <translation>Zarządca pogody na serwerze nie działa.</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckety</translation>
    </message>
    <message>
        <source>Click a bucket, or use the arrow keys, to see it in the picture and change it below.</source>
        <translation>Kliknij bucket lub użyj strzałek, aby zobaczyć go na obrazie i zmienić poniżej.</translation>
    </message>
    <message>
        <source>same as Default</source>
        <translation>jak w domyślnym</translation>
    </message>
</context>
<context>
    <name>welkin::ScopePicture</name>
    <message>
        <source>last known</source>
        <translation>ostatni znany</translation>
    </message>
    <message>
        <source>drawing…</source>
        <translation>rysowanie…</translation>
    </message>
</context>
<context>
    <name>welkin::ScriptFiles</name>
    <message>
        <source>Where to Make the Folder %1</source>
        <translation>Gdzie utworzyć folder %1</translation>
    </message>
    <message>
        <source>Something else has changed %1 since your edits began. Save yours over that?</source>
        <translation>Coś innego zmieniło %1 od początku Twojej edycji. Nadpisać to Twoją wersją?</translation>
    </message>
    <message>
        <source>Save the changes to the resource %1?</source>
        <translation>Zapisać zmiany w zasobie %1?</translation>
    </message>
</context>
<context>
    <name>welkin::ScriptPanel</name>
    <message>
        <source>Resource</source>
        <translation>Zasób</translation>
    </message>
    <message>
        <source>Save the resource</source>
        <translation>Zapisz zasób</translation>
    </message>
    <message>
        <source>Stop the resource</source>
        <translation>Zatrzymaj zasób</translation>
    </message>
    <message>
        <source>Save the resource (Ctrl+S)</source>
        <translation>Zapisz zasób (Ctrl+S)</translation>
    </message>
    <message>
        <source>Stop the resource (Ctrl+Shift+Enter). What it did to the weather stays.</source>
        <translation>Zatrzymaj zasób (Ctrl+Shift+Enter). Jego zmiany pogody pozostają.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Starts the resource afresh on the server inside Welkin, with your edits, saved or not (Ctrl+Enter).</source>
        <translation>Uruchamia zasób od nowa na serwerze wbudowanym, z Twoimi zmianami, także niezapisanymi (Ctrl+Enter).</translation>
    </message>
    <message>
        <source>Command for the embedded server</source>
        <translation>Polecenie dla serwera wbudowanego</translation>
    </message>
    <message>
        <source>Command, such as %1</source>
        <translation>Polecenie, np. %1</translation>
    </message>
    <message>
        <source>Goes to the server inside Welkin, as if typed at its console. Run a resource first.</source>
        <translation>Trafia do serwera wbudowanego, jakby wpisano je w jego konsoli. Najpierw uruchom zasób.</translation>
    </message>
    <message>
        <source>&amp;New Resource</source>
        <translation>&amp;Nowy zasób</translation>
    </message>
    <message>
        <source>&amp;Open a Resource…</source>
        <translation>&amp;Otwórz zasób…</translation>
    </message>
    <message>
        <source>Open a Resource</source>
        <translation>Otwórz zasób</translation>
    </message>
    <message>
        <source>Manifests (%1)</source>
        <translation>Manifesty (%1)</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Otwórz &amp;przykład</translation>
    </message>
    <message>
        <source>Copy the &amp;Companion to a Server…</source>
        <translation>&amp;Kopiuj zasób pomocniczy na serwer…</translation>
    </message>
    <message>
        <source>The Server&apos;s Resources Folder</source>
        <translation>Folder zasobów serwera</translation>
    </message>
    <message>
        <source>Copied. Add %1 to resources.load in server.jsonc.</source>
        <translation>Skopiowano. Dodaj %1 do resources.load w server.jsonc.</translation>
    </message>
    <message>
        <source>client</source>
        <translation>klient</translation>
    </message>
    <message>
        <source>Scripts run on the server inside Welkin. Detach from %1, and start that one?</source>
        <translation>Skrypty działają na serwerze wbudowanym. Rozłączyć się z %1 i uruchomić serwer wbudowany?</translation>
    </message>
    <message>
        <source>The server inside Welkin cannot start.</source>
        <translation>Nie można uruchomić serwera wbudowanego.</translation>
    </message>
    <message>
        <source>Not saved yet. Click for another resource.</source>
        <translation>Jeszcze nie zapisano. Kliknij, aby wybrać inny zasób.</translation>
    </message>
    <message>
        <source>Files of the resource</source>
        <translation>Pliki zasobu</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Wyjście</translation>
    </message>
    <message>
        <source>Press Run to start the resource on the server inside Welkin. What it prints appears here, and the Live panel shows its buckets.</source>
        <translation>Naciśnij Uruchom, aby włączyć zasób na serwerze wbudowanym. Tu pojawią się jego komunikaty, a panel Na żywo pokaże jego buckety.</translation>
    </message>
</context>
<context>
    <name>welkin::ScriptsGroup</name>
    <message>
        <source>Add script</source>
        <translation>Dodaj skrypt</translation>
    </message>
    <message>
        <source>Further scripts</source>
        <translation>Dodatkowe skrypty</translation>
    </message>
    <message>
        <source>Leave the script out</source>
        <translation>Pomiń skrypt</translation>
    </message>
    <message>
        <source>Imports are followed anyway. Add the files that hold the rest of the game&apos;s ambience, to preview and edit them together.</source>
        <translation>Importowane pliki wczytują się same. Dodaj pozostałe pliki z efektami gry, aby oglądać je i edytować razem.</translation>
    </message>
</context>
<context>
    <name>welkin::ServerBar</name>
    <message>
        <source>Server</source>
        <translation>Serwer</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Dodaj serwer</translation>
    </message>
    <message>
        <source>Edit this server</source>
        <translation>Edytuj ten serwer</translation>
    </message>
    <message>
        <source>Forget this server</source>
        <translation>Usuń ten serwer z listy</translation>
    </message>
    <message>
        <source>Attach to a running server…</source>
        <translation>Połącz z działającym serwerem…</translation>
    </message>
    <message>
        <source>Get the right to change it…</source>
        <translation>Uzyskaj prawo do zmian…</translation>
    </message>
    <message>
        <source>The server inside the studio, or one that you have added.</source>
        <translation>Serwer wbudowany w studio albo dodany przez Ciebie.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Połączenie</translation>
    </message>
    <message>
        <source>Limitation</source>
        <translation>Ograniczenie</translation>
    </message>
    <message>
        <source>A welkin-server, or an Open77 server through its RCON port.</source>
        <translation>welkin-server albo serwer Open77 przez jego port RCON.</translation>
    </message>
    <message>
        <source>Create an identity, and copy its entry for the server&apos;s ACL.</source>
        <translation>Utwórz tożsamość i skopiuj jej wpis do ACL serwera.</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Połącz</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Forget %1? Its identity file is kept.</source>
        <translation>Usunąć serwer %1 z listy? Jego plik tożsamości zostanie zachowany.</translation>
    </message>
    <message>
        <source>Embedded server</source>
        <translation>Serwer wbudowany</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Rozłącz</translation>
    </message>
    <message>
        <source>Attach to %1 to see each of its buckets with its sky.</source>
        <translation>Połącz się z %1, aby zobaczyć każdy jego bucket z własnym niebem.</translation>
    </message>
    <message>
        <source>Start runs a server inside the studio, with the presets of the open file. Each of its buckets appears here with its sky, and you can set its time and weather.</source>
        <translation>Przycisk Uruchom włącza serwer wbudowany z presetami otwartego pliku. Każdy jego bucket pojawi się tu ze swoim niebem i będzie można ustawić w nim czas i pogodę.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>The RCON password of %1. It is not saved.</source>
        <translation>Hasło RCON serwera %1. Nie jest zapisywane.</translation>
    </message>
</context>
<context>
    <name>welkin::ServerDialog</name>
    <message>
        <source>Create an identity</source>
        <translation>Utwórz tożsamość</translation>
    </message>
    <message>
        <source>Copy its ACL entry</source>
        <translation>Kopiuj jej wpis ACL</translation>
    </message>
    <message>
        <source>Write a new ACL…</source>
        <translation>Zapisz nową ACL…</translation>
    </message>
    <message>
        <source>Anyone may watch a welkin-server. To change its weather, create an identity and have it listed in the server&apos;s ACL. An Open77 server (rcon://) asks for its password instead.</source>
        <translation>Każdy może obserwować welkin-server. Aby zmieniać jego pogodę, utwórz tożsamość i poproś o wpisanie jej do ACL serwera. Serwer Open77 (rcon://) pyta zamiast tego o hasło.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serwer</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>ws:// or wss:// for welkin-server; rcon:// or rcons:// for an Open77 server.</source>
        <translation>ws:// lub wss:// dla welkin-server; rcon:// lub rcons:// dla serwera Open77.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>By default, the host</source>
        <translation>Domyślnie nazwa hosta</translation>
    </message>
    <message>
        <source>What Apply will call this server.</source>
        <translation>Tak przycisk Zastosuj będzie nazywał ten serwer.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Tożsamość</translation>
    </message>
    <message>
        <source>None: watch only</source>
        <translation>Brak: tylko obserwacja</translation>
    </message>
    <message>
        <source>A private key whose public half the server&apos;s ACL lists. RCON takes none.</source>
        <translation>Klucz prywatny, którego część publiczna jest na liście ACL serwera. RCON go nie używa.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certyfikat</translation>
    </message>
    <message>
        <source>Those that the system trusts</source>
        <translation>Zaufane w systemie</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>Niepowiązany</translation>
    </message>
    <message>
        <source>The server&apos;s presets and looks. Renaming or deleting one that is in use then asks first.</source>
        <translation>Presety i wyglądy serwera. Zmiana nazwy lub usunięcie używanego presetu wymaga wtedy potwierdzenia.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Uwaga</translation>
    </message>
    <message>
        <source>Choose the file: %1</source>
        <translation>Wybierz plik: %1</translation>
    </message>
    <message>
        <source>Makes a key in your own data folder.</source>
        <translation>Tworzy klucz w Twoim folderze danych.</translation>
    </message>
    <message>
        <source>For a server that has an ACL. The entry holds only the public key.</source>
        <translation>Dla serwera, który ma ACL. Wpis zawiera tylko klucz publiczny.</translation>
    </message>
    <message>
        <source>Made. Copy its ACL entry for whoever runs the server, or write a new ACL for your own.</source>
        <translation>Utworzono. Skopiuj jej wpis ACL dla osoby prowadzącej serwer albo zapisz nową ACL dla własnego.</translation>
    </message>
    <message>
        <source>Copied. Paste it among the principals of the server&apos;s ACL; it holds only the public key.</source>
        <translation>Skopiowano. Wklej wpis do principals w ACL serwera; zawiera tylko klucz publiczny.</translation>
    </message>
    <message>
        <source>Write a New ACL</source>
        <translation>Zapisz nową ACL</translation>
    </message>
    <message>
        <source>For wss:// and rcons://: a PEM, DER or PFX certificate to trust instead, such as an Open77 server&apos;s own.</source>
        <translation>Dla wss:// i rcons://: certyfikat PEM, DER lub PFX, któremu ufać zamiast systemowych, np. własny certyfikat serwera Open77.</translation>
    </message>
    <message>
        <source>The password of %1. Only the public certificate is kept.</source>
        <translation>Hasło do %1. Zachowywany jest tylko certyfikat publiczny.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>For a server of your own that has no ACL yet. This identity may then do everything there.</source>
        <translation>Dla własnego serwera, który nie ma jeszcze ACL. Ta tożsamość będzie tam mogła wszystko.</translation>
    </message>
    <message>
        <source>Written. Start the server with this, and add your config.lua for its presets: %1</source>
        <translation>Zapisano. Uruchom serwer tym poleceniem, dopisując swój config.lua z presetami: %1</translation>
    </message>
</context>
<context>
    <name>welkin::Session</name>
    <message>
        <source>Typing</source>
        <translation>Pisanie</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Ponowne wczytanie</translation>
    </message>
    <message>
        <source>Change everywhere</source>
        <translation>Zmień wszędzie</translation>
    </message>
</context>
<context>
    <name>welkin::SettingsGroup</name>
    <message>
        <source>World</source>
        <translation>Świat</translation>
    </message>
    <message>
        <source>Cost of the rate</source>
        <translation>Koszt tempa</translation>
    </message>
    <message>
        <source>Keeping in step</source>
        <translation>Synchronizacja</translation>
    </message>
    <message>
        <source>The game&apos;s own clock runs at rate 8, so this makes every player&apos;s world jump in time every %1 s.</source>
        <translation>Własny zegar gry ma tempo 8, więc przy tym ustawieniu świat każdego gracza przeskakuje w czasie co %1 s.</translation>
    </message>
    <message>
        <source>At rate 8 the server keeps pace with the game&apos;s own clock, and no player&apos;s world has to jump.</source>
        <translation>Przy tempie 8 serwer dotrzymuje kroku zegarowi gry i świat żadnego gracza nie musi przeskakiwać.</translation>
    </message>
</context>
<context>
    <name>welkin::SheetDialog</name>
    <message>
        <source>Contact Sheet</source>
        <translation>Arkusz miniatur</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Zapisz…</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Each preset</source>
        <translation>Każdy preset</translation>
    </message>
    <message>
        <source>Each place</source>
        <translation>Każde miejsce</translation>
    </message>
    <message>
        <source>The weather that is shown</source>
        <translation>Pokazywana pogoda</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Every %1 h</source>
        <translation>Co %1 h</translation>
    </message>
    <message>
        <source>In pixels, up to %1 a side.</source>
        <translation>W pikselach, do %1 na bok.</translation>
    </message>
    <message>
        <source>Show at full size</source>
        <translation>Pokaż w pełnym rozmiarze</translation>
    </message>
    <message>
        <source>The sheet has the preview&apos;s date, view and camera.</source>
        <translation>Arkusz ma datę, widok i kamerę z podglądu.</translation>
    </message>
    <message>
        <source>Each picture</source>
        <translation>Każdy obraz</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>That sheet is too large. Choose smaller pictures, or fewer.</source>
        <translation>Ten arkusz jest za duży. Wybierz mniejsze obrazy albo mniej obrazów.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Rysowanie…</translation>
    </message>
    <message>
        <source>%1 sheet</source>
        <translation>%1 arkusz</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Zapisywanie…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Zapisano %1.</translation>
    </message>
    <message>
        <source>Hours of game time between two columns.</source>
        <translation>Godziny czasu gry między dwiema kolumnami.</translation>
    </message>
</context>
<context>
    <name>welkin::SheetView</name>
    <message>
        <source>The sheet</source>
        <translation>Arkusz</translation>
    </message>
</context>
<context>
    <name>welkin::SiteGroup</name>
    <message>
        <source>Place</source>
        <translation>Położenie</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>North is positive.</source>
        <translation>Szerokość geograficzna. Północna jest dodatnia.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>East is positive.</source>
        <translation>Długość geograficzna. Wschodnia jest dodatnia.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Strefa czasowa</translation>
    </message>
    <message>
        <source>How far the clocks run ahead of UTC. Until it is set, it follows the longitude.</source>
        <translation>O ile zegary wyprzedzają UTC. Dopóki jej nie ustawisz, wynika z długości geograficznej.</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
</context>
<context>
    <name>welkin::SkyView</name>
    <message>
        <source>Sky preview</source>
        <translation>Podgląd nieba</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to look around. W, A, S and D move, Page Up and Page Down rise and sink, and the wheel zooms.</source>
        <translation>Przeciągnij lub użyj strzałek, aby się rozejrzeć. W, A, S i D przesuwają, Page Up i Page Down wznoszą i opuszczają kamerę, a kółko przybliża.</translation>
    </message>
    <message>
        <source>This display offers no OpenGL.</source>
        <translation>Ten ekran nie obsługuje OpenGL.</translation>
    </message>
    <message>
        <source>The sky cannot be drawn, but editing works as usual.
%1</source>
        <translation>Nie można narysować nieba, ale edycja działa jak zwykle.
%1</translation>
    </message>
</context>
<context>
    <name>welkin::SourceView</name>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Wy&amp;tnij</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
</context>
<context>
    <name>welkin::StartPage</name>
    <message>
        <source>Try a sample</source>
        <translation>Wypróbuj przykład</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Na początek</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Ostatnie pliki</translation>
    </message>
    <message>
        <source>A studio for a game&apos;s sky.</source>
        <translation>Studio nieba do gier.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Make a new file</source>
        <translation>Utwórz nowy plik</translation>
    </message>
    <message>
        <source>Attach to a server</source>
        <translation>Połącz z serwerem</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Otwórz podręcznik</translation>
    </message>
    <message>
        <source>Open a game&apos;s folder…</source>
        <translation>Otwórz folder gry…</translation>
    </message>
</context>
<context>
    <name>welkin::StepDialog</name>
    <message>
        <source>Change the forecast</source>
        <translation>Zmień prognozę</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>How long, in real time</source>
        <translation>Jak długo, w czasie rzeczywistym</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Trwa</translation>
    </message>
    <message>
        <source>The forecast has changed meanwhile. Cancel, and choose the step again.</source>
        <translation>Prognoza w międzyczasie się zmieniła. Anuluj i wybierz krok ponownie.</translation>
    </message>
    <message>
        <source>A step lasts from a second to a day.</source>
        <translation>Krok trwa od sekundy do doby.</translation>
    </message>
    <message>
        <source>From %1 to %2 real time. The later steps move with its end.</source>
        <translation>Od %1 do %2 czasu rzeczywistego. Dalsze kroki przesuwają się razem z jego końcem.</translation>
    </message>
</context>
<context>
    <name>welkin::SystemInformationBox</name>
    <message>
        <source>System Information</source>
        <translation>Informacje o systemie</translation>
    </message>
    <message>
        <source>Testing the graphics driver…</source>
        <translation>Testowanie sterownika grafiki…</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Ekran</translation>
    </message>
    <message>
        <source>This is now on the clipboard. Paste it into your bug report.</source>
        <translation>Ten tekst jest już w schowku. Wklej go do zgłoszenia błędu.</translation>
    </message>
</context>
<context>
    <name>welkin::TablePanel</name>
    <message>
        <source>Timing</source>
        <translation>Czasy</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Przedział</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Przenikanie</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Wpisy</translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation>Dodaj wpis</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>Usuń wpis</translation>
    </message>
    <message>
        <source>Move entry up</source>
        <translation>Przenieś wpis wyżej</translation>
    </message>
    <message>
        <source>Move entry down</source>
        <translation>Przenieś wpis niżej</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>The list that is edited below. A place under a shared sky has two.</source>
        <translation>Lista edytowana poniżej. Miejsce pod wspólnym niebem ma dwie.</translation>
    </message>
    <message>
        <source>This table cannot be edited here until its faults are put right. See Problems.</source>
        <translation>Tej tabeli nie można tu edytować, dopóki ma błędy. Zobacz panel Problemy.</translation>
    </message>
    <message>
        <source>The sky &apos;%1&apos;, which decides</source>
        <translation>Niebo „%1” (decyduje o pogodzie)</translation>
    </message>
    <message>
        <source>Its own list, which gives only the strength</source>
        <translation>Własna lista (tylko natężenie)</translation>
    </message>
    <message>
        <source>Its own list, which decides</source>
        <translation>Własna lista (decyduje o pogodzie)</translation>
    </message>
    <message>
        <source>Add a weather table</source>
        <translation>Dodaj tabelę pogody</translation>
    </message>
    <message>
        <source>There is no weather table yet. It gives each place its own rain, snow or fog.</source>
        <translation>Nie ma jeszcze tabeli pogody. Daje ona każdemu miejscu własny deszcz, śnieg lub mgłę.</translation>
    </message>
    <message>
        <source>The weather is rolled anew this often, in real time.</source>
        <translation>Co tyle czasu rzeczywistego pogoda jest losowana od nowa.</translation>
    </message>
    <message>
        <source>How long a weather takes to go, and the next to come, in real time.</source>
        <translation>Ile czasu rzeczywistego trwa zanik jednej pogody i nadejście następnej.</translation>
    </message>
</context>
<context>
    <name>welkin::TextPanel</name>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>The file whose text is shown</source>
        <translation>Plik, którego tekst jest pokazany</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Finds text in this file, in any letter case. Enter finds the next.</source>
        <translation>Szuka tekstu w tym pliku bez względu na wielkość liter. Enter znajduje następne wystąpienie.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Popraw</translation>
    </message>
    <message>
        <source>Without its terrain</source>
        <translation>Bez terenu</translation>
    </message>
    <message>
        <source>Edit this file</source>
        <translation>Edytuj ten plik</translation>
    </message>
    <message>
        <source>Other files may use this one too, so it is locked. Unlocked, it takes typing and the panels&apos; edits, and Save writes it.</source>
        <translation>Z tego pliku mogą korzystać także inne, więc jest zablokowany. Po odblokowaniu można w nim pisać i zmieniać go panelami, a polecenie Zapisz go zapisuje.</translation>
    </message>
</context>
<context>
    <name>welkin::TileDialog</name>
    <message>
        <source>Contact Sheet</source>
        <translation>Arkusz miniatur</translation>
    </message>
    <message numerus="yes">
        <source>Which of its %n picture(s), counted row by row?</source>
        <translation>
            <numerusform>Który z %n obrazu, licząc wierszami?</numerusform>
            <numerusform>Który z %n obrazów, licząc wierszami?</numerusform>
            <numerusform>Który z %n obrazów, licząc wierszami?</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a whole number from 1 to %1.</source>
        <translation>Wpisz liczbę całkowitą od 1 do %1.</translation>
    </message>
</context>
<context>
    <name>welkin::TimeBar</name>
    <message>
        <source>Loop</source>
        <translation>Pętla</translation>
    </message>
    <message>
        <source>Follow now</source>
        <translation>Czas bieżący</translation>
    </message>
    <message>
        <source>Offset from now</source>
        <translation>Przesunięcie względem bieżącego czasu</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Use as start</source>
        <translation>Zacznij tutaj</translation>
    </message>
    <message>
        <source>Back to the file&apos;s start</source>
        <translation>Wróć do startu z pliku</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>Szybkość odtwarzania</translation>
    </message>
    <message>
        <source>How many times faster than life it plays</source>
        <translation>Ile razy szybciej niż w rzeczywistości</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Loop what the timeline shows. To mark another range, drag across it with Shift.</source>
        <translation>Zapętl to, co pokazuje oś czasu. Aby zaznaczyć inny zakres, przeciągnij po niej z Shiftem.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Wstrzymaj</translation>
    </message>
    <message>
        <source>Jump back</source>
        <translation>Skocz wstecz</translation>
    </message>
    <message>
        <source>Where to jump</source>
        <translation>Dokąd skakać</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Wschód słońca</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Zachód słońca</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Północ</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Klucz</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Scheduler&apos;s seed</source>
        <translation>Ziarno harmonogramu</translation>
    </message>
    <message>
        <source>Another seed, from 0 to 9999, gives another run of the preset scheduler.</source>
        <translation>Inne ziarno, od 0 do 9999, daje inny przebieg harmonogramu presetów.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>Follow now: run on this computer&apos;s clock, as the game does on its server&apos;s.</source>
        <translation>Czas bieżący: idź według zegara tego komputera, tak jak gra według zegara serwera.</translation>
    </message>
    <message>
        <source>Seconds by which the server&apos;s clock is ahead of this computer&apos;s.</source>
        <translation>O ile sekund zegar serwera wyprzedza zegar tego komputera.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Write this time and day into the file</source>
        <translation>Zapisz tę godzinę i dzień w pliku</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>Pokaż dłuższy okres</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>Pokaż krótszy okres</translation>
    </message>
    <message>
        <source>All lanes</source>
        <translation>Wszystkie ścieżki</translation>
    </message>
    <message>
        <source>All lanes. Without them, the picture has more room.</source>
        <translation>Wszystkie ścieżki. Bez nich obraz ma więcej miejsca.</translation>
    </message>
    <message>
        <source>The weather does not change in that direction.</source>
        <translation>W tym kierunku pogoda się nie zmienia.</translation>
    </message>
    <message>
        <source>The sun does not cross the horizon within a year.</source>
        <translation>W ciągu roku Słońce nie przecina horyzontu.</translation>
    </message>
    <message>
        <source>Zoom to the keys</source>
        <translation>Pokaż wszystkie klucze</translation>
    </message>
    <message>
        <source>Where the arrows jump to: a key is a scenery&apos;s or a DayClock&apos;s, and a change is one of the weather that is shown.</source>
        <translation>Dokąd skaczą strzałki: klucz to klucz scenerii lub zegara DayClock, a zmiana to zmiana pokazywanej pogody.</translation>
    </message>
    <message>
        <source>Zoom to the keys. Click again for the whole day.</source>
        <translation>Pokaż wszystkie klucze. Kliknij ponownie, aby zobaczyć całą dobę.</translation>
    </message>
    <message>
        <source>There is no key in that direction.</source>
        <translation>W tym kierunku nie ma klucza.</translation>
    </message>
    <message>
        <source>Only a scenery or a DayClock has keys.</source>
        <translation>Klucze ma tylko sceneria albo DayClock.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <translation>Skocz naprzód</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Czas gry</translation>
    </message>
    <message>
        <source>The date in the game, which places the sun and the moon.</source>
        <translation>Data w grze, od której zależy położenie słońca i księżyca.</translation>
    </message>
</context>
<context>
    <name>welkin::TrackView</name>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Weather lanes</source>
        <translation>Ścieżki pogody</translation>
    </message>
    <message>
        <source>Click to see this weather: %1</source>
        <translation>Kliknij, aby zobaczyć tę pogodę: %1</translation>
    </message>
    <message>
        <source>Drag to see another time, and with Shift to mark a loop. The wheel zooms, and with Shift it pans.
Left, Right, Page Up and Page Down step, + and - zoom, 0 shows the day, F all keys, and Space plays.
Up and Down pick whose weather is shown. I and O mark the ends of a loop.
R, S, M, K and C jump to sunrise, sunset, midnight, a key and a change; with Shift, back.</source>
        <translation>Przeciągnij, aby zobaczyć inny czas, a z Shiftem, aby zaznaczyć pętlę. Kółko przybliża, a z Shiftem przewija.
Strzałki w lewo i w prawo, Page Up i Page Down robią krok, + i - zmieniają skalę, 0 pokazuje dobę, F wszystkie klucze, a spacja odtwarza.
Strzałki w górę i w dół wybierają pokazywaną pogodę. I oraz O zaznaczają końce pętli.
R, S, M, K i C skaczą do wschodu, zachodu, północy, klucza i zmiany; z Shiftem wstecz.</translation>
    </message>
    <message>
        <source>The picture is the server&apos;s. Drag here to leave it and see the open file&apos;s weather.</source>
        <translation>Obraz pochodzi z serwera. Przeciągnij tutaj, aby wrócić do pogody otwartego pliku.</translation>
    </message>
</context>
<context>
    <name>welkin::TransitionRow</name>
    <message>
        <source>Preview from</source>
        <translation>Podgląd od</translation>
    </message>
    <message>
        <source>Watch the change from another preset to this one.</source>
        <translation>Obejrzyj przejście z innego presetu do tego.</translation>
    </message>
    <message>
        <source>Play the transition</source>
        <translation>Odtwórz przejście</translation>
    </message>
    <message>
        <source>Progress of the transition</source>
        <translation>Postęp przejścia</translation>
    </message>
</context>
<context>
    <name>welkin::UnfixedList</name>
    <message>
        <source>The file keeps these as they are. Give each a value to preview with.</source>
        <translation>W pliku pozostają bez zmian. Nadaj każdemu wartość na potrzeby podglądu.</translation>
    </message>
    <message>
        <source>Unknown values</source>
        <translation>Nieznane wartości</translation>
    </message>
</context>
<context>
    <name>welkin::UnfixedRow</name>
    <message>
        <source>Read-only: it depends on &apos;%1&apos;, which is known only when the game runs.</source>
        <translation>Tylko do odczytu: zależy od „%1”, co jest znane dopiero w uruchomionej grze.</translation>
    </message>
    <message>
        <source>Preview value of %1</source>
        <translation>Wartość %1 w podglądzie</translation>
    </message>
    <message>
        <source>preview with…</source>
        <translation>w podglądzie…</translation>
    </message>
    <message>
        <source>taken as 0</source>
        <translation>przyjęto 0</translation>
    </message>
</context>
<context>
    <name>welkin::VillagePanel</name>
    <message>
        <source>Effects</source>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Pogoda</translation>
    </message>
    <message>
        <source>Rain, snow, ash and fog.</source>
        <translation>Deszcz, śnieg, popiół i mgła.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Korekcja barw</translation>
    </message>
    <message>
        <source>The tint over the whole picture.</source>
        <translation>Odcień na całym obrazie.</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noc</translation>
    </message>
    <message>
        <source>The dark of the night, and the lights in it.</source>
        <translation>Ciemność nocy i światła w niej.</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Jaskinia</translation>
    </message>
    <message>
        <source>The dark inside the cave.</source>
        <translation>Ciemność w jaskini.</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Kołysanie</translation>
    </message>
    <message>
        <source>Trees, bushes and cloth in the wind.</source>
        <translation>Drzewa, krzewy i tkaniny na wietrze.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Winieta</translation>
    </message>
    <message>
        <source>The dark edge of the screen.</source>
        <translation>Ciemna krawędź ekranu.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drobiny</translation>
    </message>
    <message>
        <source>Leaves, seeds, embers and motes in the air.</source>
        <translation>Liście, nasiona, iskry i pyłki w powietrzu.</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Ptaki</translation>
    </message>
    <message>
        <source>Passing flocks, by day.</source>
        <translation>Przelatujące stada, za dnia.</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <translation>Motyle</translation>
    </message>
    <message>
        <source>They fly by day.</source>
        <translation>Latają za dnia.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Świetliki</translation>
    </message>
    <message>
        <source>They glow at night.</source>
        <translation>Świecą nocą.</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Dym</translation>
    </message>
    <message>
        <source>Smoke from the chimneys.</source>
        <translation>Dym z kominów.</translation>
    </message>
    <message>
        <source>HUD</source>
        <translation>HUD</translation>
    </message>
    <message>
        <source>The clock in the corner.</source>
        <translation>Zegar w rogu.</translation>
    </message>
    <message>
        <source>A player&apos;s settings</source>
        <translation>Ustawienia gracza</translation>
    </message>
    <message>
        <source>Reduced effects</source>
        <translation>Mniej efektów</translation>
    </message>
    <message>
        <source>Halves the weather, and stops the sway and all life.</source>
        <translation>Zmniejsza pogodę o połowę, zatrzymuje kołysanie i całą przyrodę.</translation>
    </message>
    <message>
        <source>Battery saver</source>
        <translation>Oszczędzanie baterii</translation>
    </message>
    <message>
        <source>Leaves out the grade.</source>
        <translation>Pomija korekcję barw.</translation>
    </message>
    <message>
        <source>Fewer lights</source>
        <translation>Mniej świateł</translation>
    </message>
    <message>
        <source>Lamps colour the dark less. Their holes stay as wide.</source>
        <translation>Lampy słabiej barwią ciemność. Ich kręgi światła się nie zmniejszają.</translation>
    </message>
    <message>
        <source>Reduced flashes</source>
        <translation>Mniej błysków</translation>
    </message>
    <message>
        <source>Hides the pulse of low health.</source>
        <translation>Ukrywa pulsowanie ekranu przy niskim poziomie zdrowia.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Świat</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Miejsce</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wiatr</translation>
    </message>
    <message>
        <source>For the preview only. It moves the props and carries the life.</source>
        <translation>Tylko w podglądzie. Porusza rekwizytami i niesie drobiny.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zdrowie</translation>
    </message>
    <message>
        <source>Below 30% the edge of the screen pulses.</source>
        <translation>Poniżej 30% krawędź ekranu pulsuje.</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Back to the file&apos;s wind</source>
        <translation>Wróć do wiatru z pliku</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation>Czym jest %1?</translation>
    </message>
    <message>
        <source>A backdrop</source>
        <translation>Tło</translation>
    </message>
    <message>
        <source>A sprite to sway</source>
        <translation>Sprite do kołysania</translation>
    </message>
    <message>
        <source>Smooth light</source>
        <translation>Miękkie światło</translation>
    </message>
    <message>
        <source>The soft dark of a LightLayer, and its lights.</source>
        <translation>Miękka ciemność warstwy LightLayer i jej światła.</translation>
    </message>
    <message>
        <source>The game&apos;s own effects are on. Tick another to try it.</source>
        <translation>Włączone są efekty, które tworzy gra. Zaznacz inny, aby go wypróbować.</translation>
    </message>
    <message>
        <source>Whose weather, backdrop, grade and lamps are shown.</source>
        <translation>Miejsce, którego pogoda, tło, korekcja barw i lampy są pokazywane.</translation>
    </message>
</context>
<context>
    <name>welkin::WeatherPanel</name>
    <message>
        <source>Air</source>
        <translation>Powietrze</translation>
    </message>
    <message>
        <source>Ground fog</source>
        <translation>Mgła przyziemna</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Świat</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>Opad</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wiatr</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Resetuj: %1</translation>
    </message>
    <message>
        <source>Older figures that the game still uses</source>
        <translation>Starsze wartości, których gra nadal używa</translation>
    </message>
</context>
<context>
    <name>welkin::WindDial</name>
    <message>
        <source>Wind direction</source>
        <translation>Kierunek wiatru</translation>
    </message>
    <message>
        <source>Drag to where the wind blows from, or turn it with the arrow keys.</source>
        <translation>Przeciągnij tam, skąd wieje wiatr, albo obracaj strzałkami.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>W</translation>
    </message>
</context>
<context>
    <name>welkin::WipeHandle</name>
    <message>
        <source>Edge between the pictures</source>
        <translation>Granica między obrazami</translation>
    </message>
    <message>
        <source>Drag to wipe from one picture to the other, or use Left, Right, Home and End.</source>
        <translation>Przeciągnij, aby odsłonić jeden lub drugi obraz, albo użyj strzałek w lewo i w prawo, Home i End.</translation>
    </message>
    <message>
        <source>%1% from the left</source>
        <translation>%1% od lewej</translation>
    </message>
</context>
<context>
    <name>welkin::Workspaces</name>
    <message>
        <source>Design</source>
        <translation>Projektowanie</translation>
    </message>
    <message>
        <source>Edit the open file by eye.</source>
        <translation>Edytuj otwarty plik, od razu widząc efekt.</translation>
    </message>
    <message>
        <source>QA</source>
        <translation>Testy</translation>
    </message>
    <message>
        <source>Find a weather, and keep the Moment for a bug report.</source>
        <translation>Znajdź pogodę i zachowaj Moment do zgłoszenia błędu.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Na żywo</translation>
    </message>
    <message>
        <source>Attach to a server, or start one here.</source>
        <translation>Połącz się z serwerem albo uruchom go tutaj.</translation>
    </message>
</context>
<context>
    <name>welkin::net::AclFile</name>
    <message>
        <source>Reloaded %1</source>
        <translation>Wczytano ponownie %1</translation>
    </message>
    <message>
        <source>The ACL %1 is broken, and grants nothing until it is put right: %2</source>
        <translation>ACL %1 jest uszkodzona i nie daje żadnych praw, dopóki nie zostanie poprawiona: %2</translation>
    </message>
</context>
<context>
    <name>welkin::net::History</name>
    <message>
        <source>cannot make the history&apos;s folder %1</source>
        <translation>nie można utworzyć folderu historii %1</translation>
    </message>
</context>
<context>
    <name>welkin::net::Hub</name>
    <message>
        <source>The authority has started afresh</source>
        <translation>Zarządca pogody wystartował od nowa</translation>
    </message>
    <message>
        <source>The authority has stopped</source>
        <translation>Zarządca pogody został zatrzymany</translation>
    </message>
</context>
<context>
    <name>welkin::net::Link</name>
    <message>
        <source>ws:// has no certificate to check; use wss://</source>
        <translation>ws:// nie ma certyfikatu do sprawdzenia; użyj wss://</translation>
    </message>
    <message>
        <source>An identity is never used over ws:// beyond this computer; use wss://</source>
        <translation>Tożsamość nigdy nie jest używana przez ws:// poza tym komputerem; użyj wss://</translation>
    </message>
    <message>
        <source>A password does not belong in the address</source>
        <translation>Hasła nie podaje się w adresie</translation>
    </message>
    <message>
        <source>Expected an address such as ws://127.0.0.1:%1, wss://HOST:PORT or rcon://127.0.0.1:PORT</source>
        <translation>Oczekiwano adresu w rodzaju ws://127.0.0.1:%1, wss://HOST:PORT lub rcon://127.0.0.1:PORT</translation>
    </message>
</context>
<context>
    <name>welkin::net::Planner</name>
    <message>
        <source>%1 is refused: %2</source>
        <translation>Odmowa wykonania %1: %2</translation>
    </message>
    <message>
        <source>The settings have no preset %1, so these fail: %2</source>
        <translation>W ustawieniach nie ma presetu %1, więc nie zadziała: %2</translation>
    </message>
</context>
<context>
    <name>welkin::net::SettingsFile</name>
    <message>
        <source>Not reloaded, and the old settings stay: %1</source>
        <translation>Nie wczytano ponownie, zostają stare ustawienia: %1</translation>
    </message>
    <message>
        <source>Reloaded %1; %2</source>
        <translation>Wczytano ponownie %1; %2</translation>
    </message>
    <message>
        <source>%1; waiting for the next start: %2</source>
        <translation>%1; czeka na następne uruchomienie: %2</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Wczytano ponownie %1</translation>
    </message>
</context>
<context>
    <name>welkin::net::WireLink</name>
    <message>
        <source>The server does not answer</source>
        <translation>Serwer nie odpowiada</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted: %1</source>
        <translation>Certyfikat serwera nie jest zaufany: %1</translation>
    </message>
    <message>
        <source>Connection refused: no server is running at that address</source>
        <translation>Odmowa połączenia: pod tym adresem nie działa żaden serwer</translation>
    </message>
    <message>
        <source>The server closed the connection</source>
        <translation>Serwer zamknął połączenie</translation>
    </message>
    <message>
        <source>Not attached to a server.</source>
        <translation>Brak połączenia z serwerem.</translation>
    </message>
    <message>
        <source>%1 does not have the permission %2.</source>
        <translation>%1 nie ma uprawnienia %2.</translation>
    </message>
    <message>
        <source>Watching only: a change needs an identity that the server&apos;s ACL lists.</source>
        <translation>Tylko obserwacja: zmiana wymaga tożsamości z listy ACL serwera.</translation>
    </message>
    <message>
        <source>Watching only: the server&apos;s ACL does not list this identity.</source>
        <translation>Tylko obserwacja: tej tożsamości nie ma na liście ACL serwera.</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>Serwer odmówił: %1</translation>
    </message>
    <message>
        <source>The server speaks another version of Welkin&apos;s protocol</source>
        <translation>Serwer używa innej wersji protokołu Welkina</translation>
    </message>
    <message>
        <source>An identity is never used over ws:// beyond this computer; use wss://</source>
        <translation>Tożsamość nigdy nie jest używana przez ws:// poza tym komputerem; użyj wss://</translation>
    </message>
    <message>
        <source>Watching only: the server saw another address or certificate than this computer did. A proxy or a tunnel to another port does that.</source>
        <translation>Tylko obserwacja: serwer widział inny adres lub certyfikat niż ten komputer. Tak działa proxy lub tunel na inny port.</translation>
    </message>
    <message>
        <source>Watching only: the server&apos;s ACL is broken, and grants nothing until it is put right. The server&apos;s log says where.</source>
        <translation>Tylko obserwacja: ACL serwera jest uszkodzona i nie daje żadnych praw, dopóki nie zostanie poprawiona. Miejsce błędu podaje dziennik serwera.</translation>
    </message>
    <message>
        <source>Watching only: this identity&apos;s entry in the server&apos;s ACL has a mistake, which the server&apos;s log names.</source>
        <translation>Tylko obserwacja: wpis tej tożsamości w ACL serwera zawiera błąd, który podaje dziennik serwera.</translation>
    </message>
    <message>
        <source>%1 is limited to these buckets: %2.</source>
        <translation>%1 może zmieniać tylko te buckety: %2.</translation>
    </message>
    <message>
        <source>Watching only: this identity&apos;s key has expired.</source>
        <translation>Tylko podgląd: klucz tej tożsamości wygasł.</translation>
    </message>
    <message>
        <source>This server is of a version of Welkin whose plan cannot be read here.</source>
        <translation>Ten serwer ma wersję Welkina, której planu nie można tu odczytać.</translation>
    </message>
</context>
<context>
    <name>welkin::net::WireServer</name>
    <message>
        <source>%1 is not a loopback address, so it needs TLS: give --cert and --key</source>
        <translation>%1 nie jest adresem pętli zwrotnej, więc wymaga TLS: podaj --cert i --key</translation>
    </message>
    <message>
        <source>cannot listen on %1, port %2: %3</source>
        <translation>nie można nasłuchiwać na %1, port %2: %3</translation>
    </message>
    <message>
        <source>Nobody can connect with this certificate and key: %1</source>
        <translation>Z tym certyfikatem i kluczem nikt się nie połączy: %1</translation>
    </message>
</context>
<context>
    <name>welkin::rcon::Connection</name>
    <message>
        <source>The server does not answer</source>
        <translation>Serwer nie odpowiada</translation>
    </message>
    <message>
        <source>The login got no answer. %1</source>
        <translation>Brak odpowiedzi na logowanie. %1</translation>
    </message>
    <message>
        <source>The server sent a damaged frame</source>
        <translation>Serwer wysłał uszkodzoną ramkę</translation>
    </message>
    <message>
        <source>The server turned the connection away: %1</source>
        <translation>Serwer odrzucił połączenie: %1</translation>
    </message>
    <message>
        <source>What answers there is not Open77&apos;s RCON, version 1.</source>
        <translation>To, co tam odpowiada, nie jest usługą RCON Open77 w wersji 1.</translation>
    </message>
    <message>
        <source>That name leads to another machine.</source>
        <translation>Ta nazwa prowadzi do innego komputera.</translation>
    </message>
    <message>
        <source>The server allows one request at a time, but answers come through its log, which takes another. Raise maxInFlightRequests.</source>
        <translation>Serwer dopuszcza jedno żądanie naraz, a odpowiedzi przychodzą przez dziennik, który wymaga drugiego. Zwiększ maxInFlightRequests.</translation>
    </message>
    <message>
        <source>The login was refused (%1). Five failures lock this address out for five minutes.</source>
        <translation>Odmówiono logowania (%1). Pięć nieudanych prób blokuje ten adres na pięć minut.</translation>
    </message>
    <message>
        <source>The server ended the session: %1</source>
        <translation>Serwer zakończył sesję: %1</translation>
    </message>
    <message>
        <source>The server&apos;s maxFrameBytes is too small for a command.</source>
        <translation>Wartość maxFrameBytes serwera jest za mała na polecenie.</translation>
    </message>
</context>
<context>
    <name>welkin::rcon::Console</name>
    <message>
        <source>This login lacks the right console.view. Commands answer in the log, so it is needed.</source>
        <translation>To konto nie ma uprawnienia console.view. Jest ono potrzebne, bo polecenia odpowiadają w dzienniku.</translation>
    </message>
    <message>
        <source>The server&apos;s log has stopped coming</source>
        <translation>Dziennik serwera przestał napływać</translation>
    </message>
</context>
<context>
    <name>welkin::rcon::RconLink</name>
    <message>
        <source>An RCON address is rcon://HOST:PORT or rcons://HOST:PORT</source>
        <translation>Adres RCON ma postać rcon://HOST:PORT lub rcons://HOST:PORT</translation>
    </message>
    <message>
        <source>rcon:// would send the password in the clear, so it reaches only this computer; use rcons://, or a tunnel that starts at 127.0.0.1</source>
        <translation>rcon:// wysłałby hasło otwartym tekstem, więc łączy tylko z tym komputerem; użyj rcons:// albo tunelu zaczynającego się na 127.0.0.1</translation>
    </message>
    <message>
        <source>rcon:// has no certificate to check; use rcons://</source>
        <translation>rcon:// nie ma certyfikatu do sprawdzenia; użyj rcons://</translation>
    </message>
    <message>
        <source>Not attached to a server.</source>
        <translation>Brak połączenia z serwerem.</translation>
    </message>
    <message>
        <source>open77_weather does not answer.</source>
        <translation>open77_weather nie odpowiada.</translation>
    </message>
    <message>
        <source>Buckets need the resource %1 on the server.</source>
        <translation>Buckety wymagają zasobu %1 na serwerze.</translation>
    </message>
    <message>
        <source>open77_weather does not answer. Most likely it is stopped, or missing from resources.load in server.jsonc.</source>
        <translation>open77_weather nie odpowiada. Najpewniej jest zatrzymany albo brakuje go w resources.load w server.jsonc.</translation>
    </message>
    <message>
        <source>%1 does not answer: copy it to the server, and add it to resources.load in server.jsonc.</source>
        <translation>%1 nie odpowiada: skopiuj go na serwer i dodaj do resources.load w server.jsonc.</translation>
    </message>
    <message>
        <source>%1 answers “%2”.</source>
        <translation>%1 odpowiada „%2”.</translation>
    </message>
    <message>
        <source>This login lacks the right console.execute, which even reading needs.</source>
        <translation>To konto nie ma uprawnienia console.execute, potrzebnego nawet do odczytu.</translation>
    </message>
    <message>
        <source>Names, scenes and the plan need the resource %1 on the server.</source>
        <translation>Nazwy, sceny i plan wymagają zasobu %1 na serwerze.</translation>
    </message>
    <message>
        <source>The server&apos;s %1 is of an older Welkin, and has no plan. Copy it to the server anew.</source>
        <translation>Zasób %1 na serwerze pochodzi ze starszego Welkina i nie ma planu. Skopiuj go na serwer ponownie.</translation>
    </message>
    <message>
        <source>This Open77 is too old for a plan: it does not tell resources the real time (Open77.time.unix).</source>
        <translation>Ten Open77 jest za stary na plan: nie podaje zasobom czasu rzeczywistego (Open77.time.unix).</translation>
    </message>
    <message>
        <source>The server&apos;s plan is from a newer Welkin, or damaged.</source>
        <translation>Plan serwera pochodzi z nowszego Welkina albo jest uszkodzony.</translation>
    </message>
    <message>
        <source>Open77 picks the next weather on request only for Default.</source>
        <translation>Open77 losuje następną pogodę na żądanie tylko w buckecie Domyślny.</translation>
    </message>
    <message>
        <source>RCON alone controls only Default. It cannot show transitions, the next random weather, or more of a bucket than its time and weather. %1</source>
        <translation>Sam RCON steruje tylko bucketem Domyślny. Nie pokazuje przejść ani następnej losowej pogody, a dla bucketu podaje tylko czas i pogodę. %1</translation>
    </message>
</context>
<context>
    <name>welkin::scripting::Host</name>
    <message>
        <source>The game has no Open77.environment table, so time and weather stay as they are. Restart Cyberpunk to load the new client.</source>
        <translation>Gra nie ma tabeli Open77.environment, więc czas i pogoda zostają bez zmian. Uruchom Cyberpunka ponownie, aby wczytać nowego klienta.</translation>
    </message>
    <message>
        <source>It prints too much, so lines are left out.</source>
        <translation>Wypisuje za dużo, więc część wierszy jest pomijana.</translation>
    </message>
    <message>
        <source>Cannot add the command “%1”: %2</source>
        <translation>Nie można dodać polecenia „%1”: %2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>błąd: %1</translation>
    </message>
</context>
<context>
    <name>welkin::scripting::ResourceFolder</name>
    <message>
        <source>Another resource is called %1.</source>
        <translation>Inny zasób już nazywa się %1.</translation>
    </message>
    <message>
        <source>not reloaded: %1</source>
        <translation>nie wczytano ponownie: %1</translation>
    </message>
    <message>
        <source>not started: %1</source>
        <translation>nie uruchomiono: %1</translation>
    </message>
</context>
<context>
    <name>welkin::scripting::Supervisor</name>
    <message>
        <source>restarted</source>
        <translation>uruchomiono ponownie</translation>
    </message>
    <message>
        <source>started</source>
        <translation>uruchomiono</translation>
    </message>
    <message>
        <source>Its dependency %1 is not running here, and Open77 would not start it without that.</source>
        <translation>Jego zależność %1 tu nie działa, a Open77 bez niej by go nie uruchomił.</translation>
    </message>
    <message>
        <source>Open77 would not start it, since it needs %1 %2, and that has the version %3.</source>
        <translation>Open77 by go nie uruchomił, bo wymaga on %1 %2, a ten zasób ma wersję %3.</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>zatrzymano</translation>
    </message>
    <message>
        <source>stopped: %1</source>
        <translation>zatrzymano: %1</translation>
    </message>
    <message>
        <source>not reloaded: %1</source>
        <translation>nie wczytano ponownie: %1</translation>
    </message>
</context>
</TS>
