<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Acl</name>
    <message>
        <source>`version` must be 1 or 2</source>
        <translation>`version` doit valoir 1 ou 2</translation>
    </message>
    <message>
        <source>`%1` is missing, or not the list that it should be</source>
        <translation>`%1` manque, ou n’est pas la liste attendue</translation>
    </message>
    <message>
        <source>%1 has the role %2, which is not defined</source>
        <translation>%1 a le rôle %2, qui n’est pas défini</translation>
    </message>
    <message>
        <source>%1 has no Ed25519 `publicKey`, and cannot attach</source>
        <translation>%1 n’a pas de `publicKey` Ed25519 et ne peut pas se connecter</translation>
    </message>
    <message>
        <source>`%1` is not understood, and has no effect</source>
        <translation>`%1` n’est pas compris, et reste sans effet</translation>
    </message>
    <message>
        <source>it is not an object</source>
        <translation>ce n’est pas un objet</translation>
    </message>
    <message>
        <source>`%1` is written twice</source>
        <translation>`%1` est écrit deux fois</translation>
    </message>
    <message>
        <source>`%1` is not understood</source>
        <translation>`%1` n’est pas compris</translation>
    </message>
    <message>
        <source>`%1` is not a string</source>
        <translation>`%1` n’est pas une chaîne</translation>
    </message>
    <message>
        <source>`permissions` is not a list of strings</source>
        <translation>`permissions` n’est pas une liste de chaînes</translation>
    </message>
    <message>
        <source>`%1` is not understood, since a permission can only grant</source>
        <translation>`%1` n’est pas compris, car une permission ne peut qu’autoriser</translation>
    </message>
    <message>
        <source>it has no `name`</source>
        <translation>il manque `name`</translation>
    </message>
    <message>
        <source>it is defined twice</source>
        <translation>il est défini deux fois</translation>
    </message>
    <message>
        <source>The role %1 grants nothing: %2</source>
        <translation>Le rôle %1 n’accorde rien&#xa0;: %2</translation>
    </message>
    <message>
        <source>Principal %1</source>
        <translation>Titulaire %1</translation>
    </message>
    <message>
        <source>the role %1 has a mistake</source>
        <translation>le rôle %1 contient une erreur</translation>
    </message>
    <message>
        <source>%1 gets no rights: %2</source>
        <translation>%1 ne reçoit aucun droit&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has the permission `%2`, which grants none of the server&apos;s weather commands</source>
        <translation>%1 a la permission `%2`, qui n’autorise aucune des commandes météo du serveur</translation>
    </message>
    <message>
        <source>%1 has the permission `%2`, which grants nothing; a command needs `%3`</source>
        <translation>%1 a la permission `%2`, qui n’accorde rien&#xa0;; une commande demande `%3`</translation>
    </message>
    <message>
        <source>%1 has the permission `%2`, which grants nothing; write `command.` and a command&apos;s name, or a part of that name and `.*`</source>
        <translation>%1 a la permission `%2`, qui n’accorde rien&#xa0;; écrivez `command.` et le nom d’une commande, ou une partie de ce nom et `.*`</translation>
    </message>
    <message>
        <source>its key is listed twice, with other `buckets` or `until`</source>
        <translation>sa clé figure deux fois, avec d’autres `buckets` ou `until`</translation>
    </message>
</context>
<context>
    <name>AclCommand</name>
    <message>
        <source>--role is empty</source>
        <translation>--role est vide</translation>
    </message>
    <message>
        <source>--bucket takes a bucket&apos;s number</source>
        <translation>--bucket attend un numéro de bucket</translation>
    </message>
    <message>
        <source>--until takes a time such as 2027-03-01T18:00Z</source>
        <translation>--until attend une date telle que 2027-03-01T18:00Z</translation>
    </message>
    <message>
        <source>buckets %1</source>
        <translation>buckets %1</translation>
    </message>
    <message>
        <source>expired %1</source>
        <translation>expirée le %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>jusqu’au %1</translation>
    </message>
    <message>
        <source>no rights: %1</source>
        <translation>aucun droit&#xa0;: %1</translation>
    </message>
    <message>
        <source>after FILE comes `add NAME PUBLICKEY` with its options, `revoke NAME` or `list`</source>
        <translation>après FILE vient `add NAME PUBLICKEY` avec ses options, `revoke NAME` ou `list`</translation>
    </message>
    <message>
        <source>there is no file %1</source>
        <translation>le fichier %1 n’existe pas</translation>
    </message>
    <message>
        <source>Add, list or revoke a server&apos;s keys</source>
        <translation>Ajouter, lister ou révoquer les clés d’un serveur</translation>
    </message>
    <message>
        <source>The server&apos;s ACL. `add` makes a missing one</source>
        <translation>L’ACL du serveur. `add` la crée si elle manque</translation>
    </message>
    <message>
        <source>`add`, `revoke` or `list`</source>
        <translation>`add`, `revoke` ou `list`</translation>
    </message>
    <message>
        <source>What the history calls the key&apos;s holder</source>
        <translation>Le nom du détenteur de la clé dans l’historique</translation>
    </message>
    <message>
        <source>As keygen has printed it</source>
        <translation>Telle que keygen l’a affichée</translation>
    </message>
    <message>
        <source>`owner`, `admin` or one of the file&apos;s. Without it, the key may change time and weather</source>
        <translation>`owner`, `admin` ou un rôle du fichier. Sans rôle, la clé peut changer l’heure et la météo</translation>
    </message>
    <message>
        <source>It may change only this bucket. May be repeated</source>
        <translation>Elle ne peut modifier que ce bucket. Peut être répété</translation>
    </message>
    <message>
        <source>It has no rights from then on</source>
        <translation>Elle n’a plus de droits à partir de là</translation>
    </message>
    <message>
        <source>Revoke even the last owner</source>
        <translation>Révoquer même le dernier propriétaire</translation>
    </message>
    <message>
        <source>List in JSON</source>
        <translation>Lister en JSON</translation>
    </message>
</context>
<context>
    <name>AclEdit</name>
    <message>
        <source>There is no role %1 to give. There are: %2</source>
        <translation>Il n’y a pas de rôle %1 à donner. Il y a&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nobody grants more than they have. %1</source>
        <translation>Nul n’accorde plus qu’il ne possède. %1</translation>
    </message>
    <message>
        <source>`principals` is not a list</source>
        <translation>`principals` n’est pas une liste</translation>
    </message>
    <message>
        <source>No key is listed</source>
        <translation>Aucune clé n’est inscrite</translation>
    </message>
    <message>
        <source>No key is called %1. There are: %2</source>
        <translation>Aucune clé ne s’appelle %1. Il y a&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nobody revokes a key that has more than theirs. %1</source>
        <translation>Nul ne révoque une clé qui a plus de droits que la sienne. %1</translation>
    </message>
    <message>
        <source>The ACL is broken, and is left as it is: %1</source>
        <translation>L’ACL est endommagée et reste telle quelle&#xa0;: %1</translation>
    </message>
    <message>
        <source>A key&apos;s name has 1 to %1 letters, on one line, with no space at either end</source>
        <translation>Le nom d’une clé compte de 1 à %1 caractères, sur une ligne, sans espace aux extrémités</translation>
    </message>
    <message>
        <source>In the history, %1 is the server itself. Choose another name</source>
        <translation>Dans l’historique, %1 désigne le serveur lui-même. Choisissez un autre nom</translation>
    </message>
    <message>
        <source>That is no public key. One has 44 letters, as `welkin keygen` prints it</source>
        <translation>Ce n’est pas une clé publique. Elle compte 44 caractères, comme l’affiche `welkin keygen`</translation>
    </message>
    <message>
        <source>A key that is limited needs at least one bucket</source>
        <translation>Une clé limitée a besoin d’au moins un bucket</translation>
    </message>
    <message>
        <source>%1 has passed already</source>
        <translation>%1 est déjà passé</translation>
    </message>
    <message>
        <source>That key is listed already, as %1</source>
        <translation>Cette clé est déjà inscrite, sous le nom %1</translation>
    </message>
    <message>
        <source>Another key is called %1</source>
        <translation>Une autre clé s’appelle %1</translation>
    </message>
    <message>
        <source>%1 does not have the permission %2.</source>
        <translation>%1 n’a pas la permission %2.</translation>
    </message>
    <message>
        <source>%1 is limited to these buckets: %2.</source>
        <translation>%1 ne peut modifier que ces buckets&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The key of %1 ends at %2.</source>
        <translation>La clé de %1 expire le %2.</translation>
    </message>
    <message>
        <source>%1 is the last owner. First add another, whose key lasts as long</source>
        <translation>%1 est le dernier propriétaire. Ajoutez-en d’abord un autre, dont la clé dure aussi longtemps</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>no station</source>
        <translation>sans station</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (ligne %2)</translation>
    </message>
</context>
<context>
    <name>Certificates</name>
    <message>
        <source>%1 holds no unencrypted RSA or EC key for the certificate</source>
        <translation>%1 ne contient aucune clé RSA ou EC non chiffrée pour ce certificat</translation>
    </message>
    <message>
        <source>%1 is a PFX file that cannot be opened: put its password into %2. If that is right, its cipher is too old; export the certificate as PEM</source>
        <translation>%1 est un fichier PFX impossible à ouvrir&#xa0;: mettez son mot de passe dans %2. S’il est correct, le chiffrement du fichier est trop ancien&#xa0;; exportez le certificat en PEM</translation>
    </message>
    <message>
        <source>%1 holds no PEM, DER or PFX certificate</source>
        <translation>%1 ne contient aucun certificat PEM, DER ou PFX</translation>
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
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>%1: override cleared</source>
        <translation>%1&#xa0;: météo propre retirée</translation>
    </message>
    <message>
        <source>new override</source>
        <translation>météo propre attribuée</translation>
    </message>
    <message>
        <source>rate %L1</source>
        <translation>cadence %L1</translation>
    </message>
    <message>
        <source>clock frozen</source>
        <translation>horloge figée</translation>
    </message>
    <message>
        <source>clock running</source>
        <translation>horloge en marche</translation>
    </message>
    <message>
        <source>random weather</source>
        <translation>météo aléatoire</translation>
    </message>
    <message>
        <source>weather pinned</source>
        <translation>météo épinglée</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>aucun changement</translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>added</source>
        <translation>ajout</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>suppression</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 plus tard</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>%1 plus tôt</translation>
    </message>
    <message>
        <source>%1, preview only</source>
        <translation>%1, aperçu seulement</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>No change in meaning.</source>
        <translation>Aucun changement effectif.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Weather at %1</source>
        <translation>Météo à %1</translation>
    </message>
    <message>
        <source>Weather at %1, as the game reads it</source>
        <translation>Météo à %1, comme dans le jeu</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>&apos;%1&apos; is neither Unix milliseconds nor an ISO 8601 time.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un temps Unix en millisecondes ni une date ISO 8601.</translation>
    </message>
    <message>
        <source>%1  %2  %3 at %4, night %5  %6</source>
        <translation>%1  %2  %3 à %4, nuit %5  %6</translation>
    </message>
    <message>
        <source>The list of the sky &apos;%1&apos; decides: %2.</source>
        <translation>La liste du ciel «&#xa0;%1&#xa0;» décide&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The place&apos;s own list decides: %1.</source>
        <translation>La liste propre au lieu décide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--to must not come before --from, nor more than a million slots after it.</source>
        <translation>--to ne doit ni précéder --from, ni le suivre de plus d’un million de créneaux.</translation>
    </message>
    <message>
        <source>Pick a picture with --tile, from 1 to %1, row by row.</source>
        <translation>Choisissez une image avec --tile, de 1 à %1, ligne par ligne.</translation>
    </message>
    <message>
        <source>This Moment is one of the other view.</source>
        <translation>Ce Moment appartient à l’autre vue.</translation>
    </message>
    <message>
        <source>No date is given, so the file&apos;s day is taken in today&apos;s year: %1.</source>
        <translation>Aucune date n’est donnée&#xa0;: le jour du fichier est pris dans l’année en cours, soit %1.</translation>
    </message>
    <message>
        <source>No date is given, so today&apos;s is used: %1.</source>
        <translation>Aucune date n’est donnée&#xa0;: celle du jour est utilisée, soit %1.</translation>
    </message>
    <message>
        <source>--hours takes a list such as 6,12,20:30.</source>
        <translation>--hours attend une liste telle que 6,12,20:30.</translation>
    </message>
    <message>
        <source>That sheet is too large. Choose a smaller --size, fewer --hours, or rows with --place or --preset.</source>
        <translation>Cette planche est trop grande. Réduisez --size ou --hours, ou choisissez des lignes avec --place ou --preset.</translation>
    </message>
    <message>
        <source>// overcast %1, fog range %2 m, as a report: %3</source>
        <translation>// nébulosité %1, portée du brouillard %2 m, en METAR&#xa0;: %3</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>ignoré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing was drawn, since it would not be the picture asked for.</source>
        <translation>Rien n’a été dessiné, car ce ne serait pas l’image demandée.</translation>
    </message>
    <message>
        <source>--time takes HH:MM[:SS].</source>
        <translation>--time attend HH:MM[:SS].</translation>
    </message>
    <message>
        <source>--over takes a number of seconds, 0 or more.</source>
        <translation>--over attend un nombre de secondes, 0 ou plus.</translation>
    </message>
    <message>
        <source>Name it with --ground, or take the sample landscape with --from.</source>
        <translation>Indiquez-la avec --ground, ou prenez le paysage d’exemple avec --from.</translation>
    </message>
    <message>
        <source>The sample landscape is shown, so the camera is kept over it.</source>
        <translation>Le paysage d’exemple est affiché : la caméra reste donc au-dessus de lui.</translation>
    </message>
    <message>
        <source>The camera is %1 m below the terrain.</source>
        <translation>La caméra est à %1 m sous le terrain.</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Tout le fichier</translation>
    </message>
    <message>
        <source>added</source>
        <translation>ajout</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>suppression</translation>
    </message>
    <message>
        <source>Neither side holds any weather. Name the game&apos;s folder to see what it does there.</source>
        <translation>Aucun des deux côtés ne contient de météo. Indiquez le dossier du jeu pour y voir l’effet.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>A look has no intensity. These kinds have: %1.</source>
        <translation>Un aspect n’a pas d’intensité. Ces types de temps en ont une&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The kinds of weather are: %1.</source>
        <translation>Les types de temps sont&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>ClockComparer</name>
    <message>
        <source>a day lasts</source>
        <translation>un jour dure</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>temps réel</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>décalage</translation>
    </message>
    <message>
        <source>each day begins %1, in real time</source>
        <translation>chaque jour commence %1, en temps réel</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1, phase %2</source>
        <translation>%1, phase %2</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>à partir de %1</translation>
    </message>
    <message>
        <source>the phase from %1 on is called</source>
        <translation>la phase à partir de %1 s’appelle</translation>
    </message>
    <message>
        <source>%1 starts %2</source>
        <translation>%1 commence %2</translation>
    </message>
    <message>
        <source>%1, game time</source>
        <translation>%1, heure du jeu</translation>
    </message>
    <message>
        <source>%1, key at %2</source>
        <translation>%1, clé à %2</translation>
    </message>
    <message>
        <source>game time</source>
        <translation>heure du jeu</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>couleur</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>force</translation>
    </message>
    <message>
        <source>darker</source>
        <translation>plus sombre</translation>
    </message>
    <message>
        <source>lighter</source>
        <translation>plus clair</translation>
    </message>
    <message>
        <source>keys or phases of one hour stand in another order</source>
        <translation>des clés ou des phases de même heure sont dans un autre ordre</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Make keys, and control a running server.</source>
        <translation>Créer des clés, et piloter un serveur en marche.</translation>
    </message>
    <message>
        <source>Make an identity, and print its public key</source>
        <translation>Créer une identité et afficher sa clé publique</translation>
    </message>
    <message>
        <source>Where the private key goes; never overwritten</source>
        <translation>Fichier de la clé privée&#xa0;; il n’est jamais écrasé</translation>
    </message>
    <message>
        <source>Read or change the weather of a running server</source>
        <translation>Lire ou changer la météo d’un serveur en marche</translation>
    </message>
    <message>
        <source>Such as ws://127.0.0.1:11787</source>
        <translation>Par exemple ws://127.0.0.1:11787</translation>
    </message>
    <message>
        <source>A private key from keygen</source>
        <translation>Une clé privée créée par keygen</translation>
    </message>
    <message>
        <source>Answer in JSON. Without a COMMAND, read calls in JSON too</source>
        <translation>Répondre en JSON. Sans COMMAND, lire aussi les appels en JSON</translation>
    </message>
    <message>
        <source>Read, edit and draw a game&apos;s weather.</source>
        <translation>Lire, modifier et dessiner la météo d’un jeu.</translation>
    </message>
    <message>
        <source>Read it as the game does, not as it was meant</source>
        <translation>Lire comme le fait le jeu, et non selon l’intention de l’auteur</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>Afficher un objet JSON par ligne</translation>
    </message>
    <message>
        <source>Which clock or table, if not the first</source>
        <translation>L’horloge ou la table voulue, si ce n’est pas la première</translation>
    </message>
    <message>
        <source>A value for what only the running game knows</source>
        <translation>Une valeur pour ce que seul le jeu en marche connaît</translation>
    </message>
    <message>
        <source>A preset&apos;s look, by its name, alias or engine name</source>
        <translation>L’aspect d’un préréglage, par son nom, son alias ou son nom dans le moteur</translation>
    </message>
    <message>
        <source>The picture; its extension picks the format</source>
        <translation>L’image&#xa0;; son extension détermine le format</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Ce qu’il faut dessiner</translation>
    </message>
    <message>
        <source>By default the file&apos;s, or else today</source>
        <translation>Par défaut celle du fichier, sinon celle du jour</translation>
    </message>
    <message>
        <source>By default final</source>
        <translation>Par défaut final</translation>
    </message>
    <message>
        <source>Degrees from north, and above the horizon</source>
        <translation>Degrés depuis le nord, et au-dessus de l’horizon</translation>
    </message>
    <message>
        <source>Show distance markers</source>
        <translation>Afficher les repères de distance</translation>
    </message>
    <message>
        <source>Unix milliseconds or ISO 8601; by default now. May be repeated</source>
        <translation>Millisecondes Unix ou ISO 8601&#xa0;; par défaut maintenant. Répétable</translation>
    </message>
    <message>
        <source>Print the weather that a file gives</source>
        <translation>Afficher la météo que donne un fichier</translation>
    </message>
    <message>
        <source>Answer for after this text of the __simulation.metar cell</source>
        <translation>Donner l’état après ce texte dans la cellule __simulation.metar</translation>
    </message>
    <message>
        <source>Explain a weather report and print its weather</source>
        <translation>Expliquer un METAR et afficher sa météo</translation>
    </message>
    <message>
        <source>Without it, one report a line is read from standard input</source>
        <translation>À défaut, l’entrée standard fournit un METAR par ligne</translation>
    </message>
    <message>
        <source>Change one value in a file, leaving every other byte as it is</source>
        <translation>Changer une valeur d’un fichier, sans toucher aux autres octets</translation>
    </message>
    <message>
        <source>As it would be written in the file</source>
        <translation>Telle qu’elle s’écrirait dans le fichier</translation>
    </message>
    <message>
        <source>List what is wrong in files, or will surprise</source>
        <translation>Lister ce qui, dans des fichiers, est faux ou surprendra</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>Fichiers ou dossiers</translation>
    </message>
    <message>
        <source>Respell what the game would misread, never outside their folders</source>
        <translation>Réécrire ce que le jeu lirait mal, jamais hors de leurs dossiers</translation>
    </message>
    <message>
        <source>Write what a file holds in another format</source>
        <translation>Écrire le contenu d’un fichier dans un autre format</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>Le fichier à lire</translation>
    </message>
    <message>
        <source>The file to write; its extension picks the format</source>
        <translation>Le fichier à écrire&#xa0;; son extension détermine le format</translation>
    </message>
    <message>
        <source>Replace OUT if it exists</source>
        <translation>Remplacer OUT s’il existe</translation>
    </message>
    <message>
        <source>Print a DayClock&apos;s hour, colour and darkness</source>
        <translation>Afficher l’heure, la couleur et l’obscurité d’une DayClock</translation>
    </message>
    <message>
        <source>Print the weather that a table rolls for a place</source>
        <translation>Afficher la météo qu’une table tire pour un lieu</translation>
    </message>
    <message>
        <source>A place of the table</source>
        <translation>Un lieu de la table</translation>
    </message>
    <message>
        <source>List each slot from here, at its full strength</source>
        <translation>Lister chaque créneau à partir d’ici, à sa pleine intensité</translation>
    </message>
    <message>
        <source>Up to here</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>Print the next and the last time of a weather, and how common it is</source>
        <translation>Afficher la prochaine et la dernière occurrence d’une météo, et sa fréquence</translation>
    </message>
    <message>
        <source>A place of the table; by default the first</source>
        <translation>Un lieu de la table&#xa0;; par défaut le premier</translation>
    </message>
    <message>
        <source>Only while it is stronger than this</source>
        <translation>Seulement au-dessus de cette intensité</translation>
    </message>
    <message>
        <source>A phase of the clock; without one: night, dawn, day or dusk</source>
        <translation>Une phase de l’horloge&#xa0;; sans horloge&#xa0;: night, dawn, day ou dusk</translation>
    </message>
    <message>
        <source>Search from here: Unix milliseconds or ISO 8601</source>
        <translation>Chercher à partir d’ici&#xa0;: millisecondes Unix ou ISO 8601</translation>
    </message>
    <message>
        <source>Of the preset scheduler&apos;s run</source>
        <translation>Graine du planificateur de préréglages</translation>
    </message>
    <message>
        <source>Example:
  welkin find ambient.ts rain --place meadow --phase night</source>
        <translation>Exemple&#xa0;:
  welkin find ambient.ts rain --place meadow --phase night</translation>
    </message>
    <message>
        <source>Draw the sky or the pixel village of a file, without a display</source>
        <translation>Dessiner le ciel ou le village en pixels d’un fichier, sans écran</translation>
    </message>
    <message>
        <source>Unix milliseconds or ISO 8601, in place of date and time</source>
        <translation>Millisecondes Unix ou ISO 8601, à la place de la date et de l’heure</translation>
    </message>
    <message>
        <source>Stop the clouds from drifting</source>
        <translation>Empêcher les nuages de dériver</translation>
    </message>
    <message>
        <source>By default 960x540</source>
        <translation>Par défaut 960x540</translation>
    </message>
    <message>
        <source>Show the weather that the table rolls there</source>
        <translation>Montrer la météo que la table tire en ce lieu</translation>
    </message>
    <message>
        <source>Which picture of a saved sheet, from 1, row by row</source>
        <translation>L’image voulue d’une planche enregistrée, à partir de 1, ligne par ligne</translation>
    </message>
    <message>
        <source>Draw a contact sheet of hours by presets or places</source>
        <translation>Dessiner une planche-contact des heures par préréglage ou par lieu</translation>
    </message>
    <message>
        <source>The columns; by default every third hour</source>
        <translation>Les colonnes&#xa0;; par défaut toutes les trois heures</translation>
    </message>
    <message>
        <source>All presets or all places, in a file that has both</source>
        <translation>Tous les préréglages ou tous les lieux, si le fichier a les deux</translation>
    </message>
    <message>
        <source>A row for this preset. May be repeated</source>
        <translation>Une ligne pour ce préréglage. Répétable</translation>
    </message>
    <message>
        <source>A row for this place. May be repeated</source>
        <translation>Une ligne pour ce lieu. Répétable</translation>
    </message>
    <message>
        <source>Of each picture; by default 256x144</source>
        <translation>Taille de chaque image&#xa0;; par défaut 256x144</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indiquez une commande.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 est obligatoire.</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Ceci est inattendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 nécessite %2.</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>%1 ne peut pas s’employer avec %2.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 demande une valeur.</translation>
    </message>
    <message>
        <source>%1 takes one of these: %2.</source>
        <translation>%1 attend l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 does not take &apos;%2&apos;.</source>
        <translation>%1 n’accepte pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Run with --help to learn more.</source>
        <translation>Lancez avec --help pour en savoir plus.</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATOIRE</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Nécessite</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Exclut</translation>
    </message>
    <message>
        <source>Trust this PEM, DER or PFX certificate instead of the system&apos;s</source>
        <translation>Se fier à ce certificat PEM, DER ou PFX plutôt qu’à ceux du système</translation>
    </message>
    <message>
        <source>The game&apos;s scenery folder, for includes that are not beside the file</source>
        <translation>Le dossier des scènes du jeu, pour les fichiers inclus qui ne sont pas à côté du fichier</translation>
    </message>
    <message>
        <source>Answer for this hour, after the events until then</source>
        <translation>Répondre pour cette heure, après les événements survenus jusque-là</translation>
    </message>
    <message>
        <source>Where the value comes from a constant that is shared, change the constant for all its users</source>
        <translation>Si la valeur vient d’une constante partagée, modifier la constante partout où elle est utilisée</translation>
    </message>
    <message>
        <source>An entry such as visibility or metar; look; clouds.N[.PART]; time, movelight, overcast, fogrange; site.NAME; a path such as weatherTable.fadeMs</source>
        <translation>Une entrée telle que visibility ou metar&#xa0;; look&#xa0;; clouds.N[.PART]&#xa0;; time, movelight, overcast, fogrange&#xa0;; site.NAME&#xa0;; un chemin tel que weatherTable.fadeMs</translation>
    </message>
    <message>
        <source>In a scenery, make or change the key that is reached at this hour</source>
        <translation>Dans une scène, créer ou changer la clé atteinte à cette heure</translation>
    </message>
    <message>
        <source>How many seconds the key&apos;s change takes; 600 for a new key</source>
        <translation>Durée du changement de la clé, en secondes&#xa0;; 600 pour une nouvelle clé</translation>
    </message>
    <message>
        <source>Examples:
  welkin set route.scn visibility 800
  welkin set route.scn clouds cumulus sct 1100
  welkin set route.scn clouds.0.base 900
  welkin set route.scn look thunderstorm
  welkin set route.scn --time 09:00 --over 1200 precipitation rain 0.8</source>
        <translation>Exemples&#xa0;:
  welkin set route.scn visibility 800
  welkin set route.scn clouds cumulus sct 1100
  welkin set route.scn clouds.0.base 900
  welkin set route.scn look thunderstorm
  welkin set route.scn --time 09:00 --over 1200 precipitation rain 0.8</translation>
    </message>
    <message>
        <source>Turn METARs or a TAF into a scenery&apos;s starting weather and keys</source>
        <translation>Convertir des METAR ou un TAF en météo initiale et en clés d’une scène</translation>
    </message>
    <message>
        <source>A scenery</source>
        <translation>Une scène</translation>
    </message>
    <message>
        <source>A text or CSV file, as archives print it</source>
        <translation>Un fichier texte ou CSV, tel que les archives le fournissent</translation>
    </message>
    <message>
        <source>Whose reports to use, if there are several</source>
        <translation>La station à utiliser, s’il y en a plusieurs</translation>
    </message>
    <message>
        <source>Also use what a TAF gives a chance of 30 or 40%</source>
        <translation>Utiliser aussi ce qu’un TAF donne à 30 ou 40&#xa0;% de probabilité</translation>
    </message>
    <message>
        <source>Replace the scenery&apos;s timed keys</source>
        <translation>Remplacer les clés à heure fixe de la scène</translation>
    </message>
    <message>
        <source>List the looks, whole weathers that `set FILE look NAME` takes</source>
        <translation>Lister les aspects, météos complètes que prend `set FILE look NAME`</translation>
    </message>
    <message>
        <source>Print the version, the graphics driver and a short self-test, for a bug report</source>
        <translation>Afficher la version, le pilote graphique et un bref autotest, pour un rapport de bogue</translation>
    </message>
    <message>
        <source>A scenery, TypeScript or its folder, a config.lua or a .welkin file</source>
        <translation>Une scène, du TypeScript ou son dossier, un config.lua ou un fichier .welkin</translation>
    </message>
    <message>
        <source>Where the camera stands on the sample landscape</source>
        <translation>Où se tient la caméra dans le paysage d’exemple</translation>
    </message>
    <message>
        <source>Where the camera stands, in the scenery&apos;s own coordinates</source>
        <translation>Où se tient la caméra, dans les coordonnées de la scène</translation>
    </message>
    <message>
        <source>Measure a scenery&apos;s tracks and terrain, and how much track lies in fog</source>
        <translation>Mesurer les voies et le terrain d’une scène, et la longueur de voie dans le brouillard</translation>
    </message>
    <message>
        <source>A project&apos;s file or folder, a PNG that Welkin saved, or a Moment&apos;s line</source>
        <translation>Un fichier ou un dossier de projet, un PNG enregistré par Welkin ou la ligne d’un Moment</translation>
    </message>
    <message>
        <source>The scenery whose ground a saved Moment shows</source>
        <translation>La scène dont un Moment enregistré montre le terrain</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time. Write 03:00, 2027-01-04T03:00+01:00 or Unix milliseconds.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une heure. Écrivez 03:00, 2027-01-04T03:00+01:00 ou des millisecondes Unix.</translation>
    </message>
    <message>
        <source>history: within 15 minutes of that real time, such as 03:00</source>
        <translation>history&#xa0;: à 15 minutes près de cette heure réelle, par exemple 03:00</translation>
    </message>
    <message>
        <source>history: from that real time on</source>
        <translation>history&#xa0;: à partir de cette heure réelle</translation>
    </message>
    <message>
        <source>history: before that real time</source>
        <translation>history&#xa0;: avant cette heure réelle</translation>
    </message>
    <message>
        <source>history: only what that person or resource did</source>
        <translation>history&#xa0;: seulement ce qu’a fait cette personne ou cette ressource</translation>
    </message>
    <message>
        <source>history: only entries of that kind. May be repeated</source>
        <translation>history&#xa0;: seulement les entrées de ce type. Peut être répété</translation>
    </message>
    <message>
        <source>history: only the newest N entries</source>
        <translation>history&#xa0;: seulement les N dernières entrées</translation>
    </message>
    <message>
        <source>history: go on printing new entries as they come</source>
        <translation>history&#xa0;: continuer à afficher les nouvelles entrées</translation>
    </message>
    <message>
        <source>%1 are only for the command history.</source>
        <translation>%1 ne servent qu’à la commande history.</translation>
    </message>
    <message>
        <source>--last takes 0 or more.</source>
        <translation>--last prend 0 ou plus.</translation>
    </message>
    <message>
        <source>Such as weather.set fog 25, or history. Without it, one a line is read from standard input</source>
        <translation>Par exemple weather.set fog 25, ou history. Sans elle, une commande par ligne est lue sur l’entrée standard</translation>
    </message>
    <message>
        <source>Go back after this much real time: seconds, or such as 1h30m</source>
        <translation>Revenir en arrière après ce temps réel&#xa0;: en secondes, ou par exemple 1h30m</translation>
    </message>
    <message>
        <source>The config.lua of an Open77 server, which does not tell its presets</source>
        <translation>Le config.lua d’un serveur Open77, qui n’indique pas ses préréglages</translation>
    </message>
    <message>
        <source>Print for GitHub Actions, or as SARIF</source>
        <translation>Afficher pour GitHub Actions, ou en SARIF</translation>
    </message>
    <message>
        <source>Say what a change does to the weather</source>
        <translation>Dire ce qu’une modification fait à la météo</translation>
    </message>
    <message>
        <source>A file, a game&apos;s folder, or either in git, as HEAD~1:route.scn</source>
        <translation>Un fichier, le dossier d’un jeu, ou l’un des deux dans git, comme HEAD~1:route.scn</translation>
    </message>
    <message>
        <source>Likewise</source>
        <translation>De même</translation>
    </message>
    <message>
        <source>Read both as if they lay here, as git&apos;s difftool needs</source>
        <translation>Lire les deux comme s’ils se trouvaient ici, pour git difftool</translation>
    </message>
    <message>
        <source>Print a list for a pull request</source>
        <translation>Afficher une liste pour une pull request</translation>
    </message>
    <message>
        <source>Draw before and after, where they differ most</source>
        <translation>Dessiner l’avant et l’après, là où ils diffèrent le plus</translation>
    </message>
    <message>
        <source>Spread this many pictures over the range; OUT is a .webp, or holds a %03d</source>
        <translation>Répartir ce nombre d’images sur la plage&#xa0;; OUT est un .webp, ou contient un %03d</translation>
    </message>
    <message>
        <source>Frames a second of a .webp; by default 24</source>
        <translation>Images par seconde d’un .webp&#xa0;; 24 par défaut</translation>
    </message>
    <message>
        <source>Force a kind of weather such as rain, a preset or a look</source>
        <translation>Imposer un type de temps tel que rain, un préréglage ou un aspect</translation>
    </message>
    <message>
        <source>Of that kind, from 0 to 1; by default 1</source>
        <translation>De ce type de temps, de 0 à 1&#xa0;; 1 par défaut</translation>
    </message>
    <message>
        <source>Keep the new pictures</source>
        <translation>Garder les nouvelles images comme référence</translation>
    </message>
    <message>
        <source>A kind of weather, or a preset that the server picks at random</source>
        <translation>Un type de temps, ou un préréglage que tire le planificateur</translation>
    </message>
    <message>
        <source>Only in these hours of game time</source>
        <translation>Seulement à ces heures du jeu</translation>
    </message>
    <message>
        <source>The game time, or a range for --frames</source>
        <translation>L’heure du jeu, ou une plage pour --frames</translation>
    </message>
    <message>
        <source>Draw a file&apos;s bookmarks or typical moments, and compare them with the kept pictures</source>
        <translation>Dessiner les signets d’un fichier ou ses instants marquants, et les comparer aux images de référence</translation>
    </message>
    <message>
        <source>The commands are: %1.</source>
        <translation>Les commandes sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Act on this bucket, given by number or name, and never on Default</source>
        <translation>Agir sur ce bucket, désigné par son numéro ou son nom, et jamais sur «&#xa0;Par défaut&#xa0;»</translation>
    </message>
</context>
<context>
    <name>ConsoleLine</name>
    <message>
        <source>A command has at most %L1 characters. The rest is cut off.</source>
        <translation>Une commande compte au plus %L1 caractères. Le reste est coupé.</translation>
    </message>
</context>
<context>
    <name>ContextHelp</name>
    <message>
        <source>Manual › %1</source>
        <translation>Manuel › %1</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>Password: </source>
        <translation>Mot de passe&#xa0;: </translation>
    </message>
    <message>
        <source>This server will lose its plan when it restarts.</source>
        <translation>Ce serveur perdra son plan à son redémarrage.</translation>
    </message>
    <message>
        <source>The server knows its weekly rules only until %1. Send weather.plan.renew.</source>
        <translation>Le serveur ne connaît ses règles hebdomadaires que jusqu’au %1. Envoyez weather.plan.renew.</translation>
    </message>
    <message>
        <source>--bucket takes a whole number from 0 to 4294967295, or a bucket&apos;s name</source>
        <translation>--bucket attend un entier de 0 à 4294967295, ou le nom d’un bucket</translation>
    </message>
    <message>
        <source>--for takes seconds, or a length such as 1h30m, from 1 second to 366 days</source>
        <translation>--for attend des secondes, ou une durée comme 1h30m, de 1 seconde à 366 jours</translation>
    </message>
    <message>
        <source>The server&apos;s presets are %1.</source>
        <translation>Les préréglages du serveur sont %1.</translation>
    </message>
    <message>
        <source>This identity may change only some buckets. Name one of them with --bucket.</source>
        <translation>Cette identité ne peut modifier que certains buckets. Indiquez-en un avec --bucket.</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the most that Welkin opens.</source>
        <translation>%1 dépasse %2 Mo, le maximum que Welkin ouvre.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1 from its name. Welkin opens %2.</source>
        <translation>Le nom de %1 n’indique pas son format. Welkin ouvre %2.</translation>
    </message>
    <message>
        <source>Under the name %1 this file could not be opened again. It needs a name such as %2.</source>
        <translation>Sous le nom %1, ce fichier ne pourrait pas être rouvert. Il lui faut un nom tel que %2.</translation>
    </message>
    <message>
        <source>This is not a text file: it holds a zero byte.</source>
        <translation>Ce n’est pas un fichier texte&#xa0;: il contient un octet nul.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16, which the game cannot read. Save it as Windows-1250 or UTF-8.</source>
        <translation>Ce fichier est enregistré en UTF-16, que le jeu ne sait pas lire. Enregistrez-le en Windows-1250 ou en UTF-8.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16. Save it as UTF-8.</source>
        <translation>Ce fichier est enregistré en UTF-16. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2. The file on disk is unchanged.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2. Le fichier sur le disque est inchangé.</translation>
    </message>
    <message>
        <source>Cannot save %1: the file is read-only.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: le fichier est en lecture seule.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened.</source>
        <translation>Un autre programme a modifié %1 depuis son ouverture.</translation>
    </message>
    <message>
        <source>Another program has changed %1, so it was read again.</source>
        <translation>Un autre programme a modifié %1, qui a donc été relu.</translation>
    </message>
    <message>
        <source>Written: %1.</source>
        <translation>Écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not written: %1.</source>
        <translation>Non écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cannot keep a copy of your unsaved changes in %1, so a crash would lose them.</source>
        <translation>Impossible de garder dans %1 une copie de vos modifications non enregistrées&#xa0;: un plantage les ferait perdre.</translation>
    </message>
    <message>
        <source>%1 is one of this file&apos;s includes. Choose another name.</source>
        <translation>%1 est l’un des fichiers que celui-ci inclut. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 includes itself, directly or through another file. It is read once.</source>
        <translation>%1 s’inclut lui-même, directement ou par un autre fichier. Il n’est lu qu’une fois.</translation>
    </message>
    <message>
        <source>Includes are nested more than %1 deep. This one is not read.</source>
        <translation>Les inclusions s’imbriquent sur plus de %1 niveaux. Celle-ci n’est pas lue.</translation>
    </message>
    <message>
        <source>The includes add up to more than %1 files or %2 MB. The rest are not read.</source>
        <translation>Les inclusions dépassent en tout %1 fichiers ou %2 Mo. Les suivantes ne sont pas lues.</translation>
    </message>
    <message>
        <source>This include has no closing &apos;end&apos; in lower case, so the game takes the rest of the file as its parameters.</source>
        <translation>Cette inclusion n’a pas de «&#xa0;end&#xa0;» final en minuscules&#xa0;: le jeu prend le reste du fichier pour ses paramètres.</translation>
    </message>
    <message>
        <source>Only &apos;end&apos; in lower case closes an include. The game takes &apos;%1&apos; and what follows as parameters.</source>
        <translation>Seul «&#xa0;end&#xa0;» en minuscules ferme une inclusion. Le jeu prend «&#xa0;%1&#xa0;» et la suite pour des paramètres.</translation>
    </message>
    <message>
        <source>Inside a weather section the game knows &apos;include&apos; only in lower case, and skips this one.</source>
        <translation>Dans une section météo, le jeu ne reconnaît «&#xa0;include&#xa0;» qu’en minuscules, et ignore celui-ci.</translation>
    </message>
    <message>
        <source>This weather section has no &apos;endweather&apos;, so the game takes the rest of the scenery as weather.</source>
        <translation>Cette section météo n’a pas de «&#xa0;endweather&#xa0;»&#xa0;: le jeu prend le reste de la scène pour de la météo.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; has no &apos;%2&apos;, so the game skips the rest of the scenery.</source>
        <translation>Ce «&#xa0;%1&#xa0;» n’a pas de «&#xa0;%2&#xa0;»&#xa0;: le jeu ignore le reste de la scène.</translation>
    </message>
    <message>
        <source>This quote is never closed, so the rest of the file becomes one word.</source>
        <translation>Ce guillemet n’est jamais fermé&#xa0;: le reste du fichier devient un seul mot.</translation>
    </message>
    <message>
        <source>This comment is never closed, so it hides the rest of the file.</source>
        <translation>Ce commentaire n’est jamais fermé&#xa0;: il masque le reste du fichier.</translation>
    </message>
    <message>
        <source>This line ends in a bare carriage return, which does not end a &apos;//&apos; comment, so the game skips the lines after it too.</source>
        <translation>Cette ligne finit par un retour chariot seul, qui ne termine pas un commentaire «&#xa0;//&#xa0;»&#xa0;: le jeu ignore aussi les lignes suivantes.</translation>
    </message>
    <message>
        <source>This &apos;endweather&apos; closes no section. Is the word &apos;weather&apos; above it misspelt or commented out?</source>
        <translation>Ce «&#xa0;endweather&#xa0;» ne ferme aucune section. Le mot «&#xa0;weather&#xa0;» plus haut est-il mal écrit ou mis en commentaire&#xa0;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a decimal comma, which the game does not read. Write &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» contient une virgule décimale, que le jeu ne lit pas. Écrivez «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number. Write digits only, without a unit.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. N’écrivez que des chiffres, sans unité.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value here.</source>
        <translation>«&#xa0;%1&#xa0;» demande une valeur ici.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no weather entry. The game skips it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une entrée météo. Le jeu l’ignore.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a no-break space, so the game reads it as one word. Use an ordinary space.</source>
        <translation>«&#xa0;%1&#xa0;» contient une espace insécable&#xa0;: le jeu y lit un seul mot. Mettez une espace ordinaire.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no cloud genus. The game leaves this layer out.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un genre de nuage. Le jeu omet cette couche.</translation>
    </message>
    <message>
        <source>%1 is outside %2 to %3. The game holds it to that range.</source>
        <translation>%1 sort de la plage de %2 à %3. Le jeu ramène la valeur dans cette plage.</translation>
    </message>
    <message>
        <source>There are %1 cloud layers. The game keeps the four that cover most.</source>
        <translation>Il y a %1 couches nuageuses. Le jeu garde les quatre qui couvrent le plus.</translation>
    </message>
    <message>
        <source>&apos;transition&apos; works only in the text of a memory cell.</source>
        <translation>«&#xa0;transition&#xa0;» n’agit que dans le texte d’une cellule mémoire.</translation>
    </message>
    <message>
        <source>The game no longer loads the model of a &apos;sky&apos; section: the clouds come from the weather.</source>
        <translation>Le jeu ne charge plus le modèle d’une section «&#xa0;sky&#xa0;»&#xa0;: les nuages viennent de la météo.</translation>
    </message>
    <message>
        <source>&apos;atmo&apos; needs eight values. The game takes this &apos;endatmo&apos; as one of them and reads on.</source>
        <translation>«&#xa0;atmo&#xa0;» demande huit valeurs. Le jeu prend ce «&#xa0;endatmo&#xa0;» pour l’une d’elles et poursuit sa lecture.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time of day. Write hours and minutes, as in 6:25.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une heure. Écrivez les heures et les minutes, comme dans 6:25.</translation>
    </message>
    <message>
        <source>The game reads this report after the entries above it, not first. It will show: %1.</source>
        <translation>Le jeu lit ce METAR après les entrées qui le précèdent, et non en premier. Il montrera&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Without quotes the game takes only the first word as the report. It will show: %1.</source>
        <translation>Sans guillemets, le jeu ne prend que le premier mot pour le METAR. Il montrera&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Outside quotes &apos;//&apos; starts a comment, so the game loses the rest of this line.</source>
        <translation>Hors guillemets, «&#xa0;//&#xa0;» ouvre un commentaire&#xa0;: le jeu perd la fin de cette ligne.</translation>
    </message>
    <message>
        <source>Nothing in &apos;%1&apos; is a group of a weather report, so it changes nothing.</source>
        <translation>Rien dans «&#xa0;%1&#xa0;» n’est un groupe de METAR&#xa0;: cela ne change donc rien.</translation>
    </message>
    <message>
        <source>The game drops the cloud layer &apos;%1&apos;, whose amount or base was not measured.</source>
        <translation>Le jeu écarte la couche nuageuse «&#xa0;%1&#xa0;», dont la nébulosité ou la base n’a pas été mesurée.</translation>
    </message>
    <message>
        <source>The game keeps four layers, and with &apos;%1&apos; among them it drops the storm or towering cloud.</source>
        <translation>Le jeu garde quatre couches et, avec «&#xa0;%1&#xa0;» parmi elles, écarte le nuage d’orage ou bourgeonnant.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an airfield&apos;s colour code, but the game reads it as snowfall.</source>
        <translation>«&#xa0;%1&#xa0;» est le code couleur d’un aérodrome, mais le jeu y lit une chute de neige.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no weather code, but the game reads its first letters as one.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code de temps présent, mais le jeu en lit un dans ses premières lettres.</translation>
    </message>
    <message>
        <source>The game ignores the visibility &apos;%1&apos; because of its &apos;NDV&apos;.</source>
        <translation>Le jeu ignore la visibilité «&#xa0;%1&#xa0;» à cause de son «&#xa0;NDV&#xa0;».</translation>
    </message>
    <message>
        <source>The game ignores &apos;%1&apos;, although it is the only visibility given.</source>
        <translation>Le jeu ignore «&#xa0;%1&#xa0;», bien que ce soit la seule visibilité donnée.</translation>
    </message>
    <message>
        <source>The game ignores the visibility &apos;%1&apos;, as it knows only metres and miles.</source>
        <translation>Le jeu ignore la visibilité «&#xa0;%1&#xa0;», car il ne connaît que les mètres et les milles.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a minimum or a trend, but the game will show it in place of the prevailing value.</source>
        <translation>«&#xa0;%1&#xa0;» est un minimum ou une tendance, mais le jeu le montrera à la place de la valeur dominante.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is snow raised from the ground, but the game will show snowfall.</source>
        <translation>«&#xa0;%1&#xa0;» est une chasse-neige, soulevée du sol, mais le jeu montrera une chute de neige.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a forecast or a remark, but the game will show it as the present weather.</source>
        <translation>«&#xa0;%1&#xa0;» est une prévision ou une remarque, mais le jeu le montrera comme temps présent.</translation>
    </message>
    <message>
        <source>The game ignores the wind speed of &apos;%1&apos;, whose direction was not measured.</source>
        <translation>Le jeu ignore la vitesse du vent de «&#xa0;%1&#xa0;», dont la direction n’a pas été mesurée.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the station, but the game reads it as a weather code.</source>
        <translation>«&#xa0;%1&#xa0;» est la station, mais le jeu y lit un code de temps présent.</translation>
    </message>
    <message>
        <source>The game skips &apos;%1&apos;: it takes any four letters at the start as the station.</source>
        <translation>Le jeu ignore «&#xa0;%1&#xa0;»&#xa0;: il prend tout groupe initial de quatre lettres pour la station.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hail in mild air, but the game will show snow.</source>
        <translation>«&#xa0;%1&#xa0;» est de la grêle par temps doux, mais le jeu montrera de la neige.</translation>
    </message>
    <message>
        <source>The game turns &apos;%1&apos; into ground fog that is as clear inside as the reported visibility, so little of it will show.</source>
        <translation>Le jeu fait de «&#xa0;%1&#xa0;» un brouillard au sol où l’on voit aussi loin que la visibilité annoncée&#xa0;: il se verra à peine.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is only a bound, but it is taken as the exact visibility.</source>
        <translation>«&#xa0;%1&#xa0;» n’est qu’une borne, mais elle est prise pour la visibilité exacte.</translation>
    </message>
    <message>
        <source>The game parts words at underscores only within a report, so it misreads &apos;%1&apos;. Use commas.</source>
        <translation>Le jeu ne sépare les mots aux tirets bas que dans un METAR&#xa0;: il lit donc mal «&#xa0;%1&#xa0;». Utilisez des virgules.</translation>
    </message>
    <message>
        <source>The game refuses &apos;%1&apos;: it is neither a report nor a list of weather entries.</source>
        <translation>Le jeu refuse «&#xa0;%1&#xa0;»&#xa0;: ce n’est ni un METAR ni une liste d’entrées météo.</translation>
    </message>
    <message>
        <source>The game fades all layers out and then in for this change, so its sky is empty halfway.</source>
        <translation>Pour ce changement, le jeu efface toutes les couches avant d’amener les nouvelles&#xa0;: son ciel est vide à mi-chemin.</translation>
    </message>
    <message>
        <source>This is not valid JSON: expected %1.</source>
        <translation>Ce JSON n’est pas valide&#xa0;: %1 attendu.</translation>
    </message>
    <message>
        <source>JSON has no comments. Take this one out, or make it a key of your own, which is kept.</source>
        <translation>JSON n’admet pas de commentaires. Retirez celui-ci, ou faites-en une clé à vous, qui sera conservée.</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last value.</source>
        <translation>JSON n’admet pas de virgule après la dernière valeur.</translation>
    </message>
    <message>
        <source>This string is not valid JSON. It needs a closing quote on the same line, valid escapes, and UTF-8.</source>
        <translation>Cette chaîne n’est pas du JSON valide. Il lui faut un guillemet fermant sur la même ligne, des échappements valides et de l’UTF-8.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep.</source>
        <translation>Les valeurs s’imbriquent sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice. The later one counts.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois. C’est la dernière valeur qui compte.</translation>
    </message>
    <message>
        <source>A .welkin file starts with its version: &quot;welkin&quot;: 1.</source>
        <translation>Un fichier .welkin commence par sa version&#xa0;: &quot;welkin&quot;: 1.</translation>
    </message>
    <message>
        <source>This file has format version %1, from a newer Welkin. It is left as it is.</source>
        <translation>Ce fichier est au format %1, issu d’un Welkin plus récent. Il est laissé tel quel.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be this. Write a value such as %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir cela. Écrivez une valeur telle que %2.</translation>
    </message>
    <message>
        <source>This is not valid TypeScript: &apos;%1&apos; was not expected here.</source>
        <translation>Ce TypeScript n’est pas valide&#xa0;: «&#xa0;%1&#xa0;» est inattendu ici.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; is never closed.</source>
        <translation>Ce «&#xa0;%1&#xa0;» n’est jamais fermé.</translation>
    </message>
    <message>
        <source>The constant &apos;%1&apos; is defined by itself.</source>
        <translation>La constante «&#xa0;%1&#xa0;» est définie par elle-même.</translation>
    </message>
    <message>
        <source>There are more values here than Welkin reads, counting each use of a constant or an include.</source>
        <translation>Il y a ici plus de valeurs que Welkin n’en lit, en comptant chaque emploi d’une constante ou d’un fichier inclus.</translation>
    </message>
    <message>
        <source>Cannot find &apos;%1&apos; in the file that it is imported from.</source>
        <translation>«&#xa0;%1&#xa0;» est introuvable dans le fichier d’où il est importé.</translation>
    </message>
    <message>
        <source>Cannot read the script %1, so the preview goes without it.</source>
        <translation>Impossible de lire le script %1&#xa0;: l’aperçu s’en passe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no fixed value: it depends on &apos;%2&apos;, which is known only when the game runs.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur fixe&#xa0;: cela dépend de «&#xa0;%2&#xa0;», connu seulement quand le jeu tourne.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing here.</source>
        <translation>Il manque «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be greater than 0.</source>
        <translation>«&#xa0;%1&#xa0;» doit être supérieur à 0.</translation>
    </message>
    <message>
        <source>A DayClock needs at least one key.</source>
        <translation>Une DayClock demande au moins une clé.</translation>
    </message>
    <message>
        <source>The colour jumps at midnight: the first and the last key differ, and nothing blends across 00:00.</source>
        <translation>La couleur saute à minuit&#xa0;: la première et la dernière clé diffèrent, et aucun fondu ne franchit 00:00.</translation>
    </message>
    <message>
        <source>The colour jumps at %1, where two different keys stand less than a minute of the day apart.</source>
        <translation>La couleur saute à %1, où deux clés différentes sont à moins d’une minute du jour l’une de l’autre.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is meant to be from %2 to %3. The engine takes it as it is.</source>
        <translation>«&#xa0;%1&#xa0;» est censé aller de %2 à %3. Le moteur prend la valeur telle quelle.</translation>
    </message>
    <message>
        <source>This weight is negative. It is never rolled, and takes chances from the entries after it.</source>
        <translation>Ce poids est négatif. L’entrée n’est jamais tirée, et ôte des chances aux suivantes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never be rolled here.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut jamais être tiré ici.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never comes to &apos;%2&apos;: the sky &apos;%3&apos; decides its weather, and does not roll that kind.</source>
        <translation>«&#xa0;%1&#xa0;» n’arrive jamais à «&#xa0;%2&#xa0;»&#xa0;: le ciel «&#xa0;%3&#xa0;» décide de sa météo, et ne tire pas ce type.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in more than one sky. Only &apos;%2&apos; counts.</source>
        <translation>«&#xa0;%1&#xa0;» figure sous plusieurs ciels. Seul «&#xa0;%2&#xa0;» compte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no list of its own, so it gets no weather from this sky.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de liste propre, et ne reçoit donc aucune météo de ce ciel.</translation>
    </message>
    <message>
        <source>A fade is longer than half a slot, so weather that lasts one slot never reaches its strength.</source>
        <translation>Un fondu dure plus d’un demi-créneau&#xa0;: une météo d’un seul créneau n’atteint jamais son intensité.</translation>
    </message>
    <message>
        <source>gradeAt holds a grade to %1, so this is laid weaker than it says.</source>
        <translation>gradeAt limite l’étalonnage à %1&#xa0;: celui-ci est donc appliqué plus faiblement qu’indiqué.</translation>
    </message>
    <message>
        <source>The WeatherLayer has no look for &apos;%1&apos;, so that weather draws nothing.</source>
        <translation>La WeatherLayer n’a pas d’aspect pour «&#xa0;%1&#xa0;»&#xa0;: cette météo ne dessine rien.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is none of the painted kinds, and has no look here. It draws nothing until it gets one.</source>
        <translation>«&#xa0;%1&#xa0;» n’est aucun des types peints, et n’a pas d’aspect ici. Il ne dessine rien tant qu’il n’en a pas.</translation>
    </message>
    <message>
        <source>This prop never moves: at wind %1 it reaches less than half a pixel. Raise &apos;amp&apos;, or give the air a &apos;minReach&apos;.</source>
        <translation>Cet accessoire ne bouge jamais&#xa0;: par vent de %1, il oscille de moins d’un demi-pixel. Augmentez «&#xa0;amp&#xa0;», ou donnez un «&#xa0;minReach&#xa0;» à l’air.</translation>
    </message>
    <message>
        <source>This prop stands still until the wind is %1. Raise &apos;amp&apos;, or give the air a &apos;minReach&apos;.</source>
        <translation>Cet accessoire reste immobile tant que le vent n’atteint pas %1. Augmentez «&#xa0;amp&#xa0;», ou donnez un «&#xa0;minReach&#xa0;» à l’air.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be a value such as %2. The preview goes without it.</source>
        <translation>«&#xa0;%1&#xa0;» devrait avoir une valeur telle que %2. L’aperçu s’en passe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should be from %2 to %3. The preview holds it to that.</source>
        <translation>«&#xa0;%1&#xa0;» devrait aller de %2 à %3. L’aperçu ramène la valeur dans cette plage.</translation>
    </message>
    <message>
        <source>This is not valid Lua: &apos;%1&apos; was not expected here.</source>
        <translation>Ce Lua n’est pas valide&#xa0;: «&#xa0;%1&#xa0;» est inattendu ici.</translation>
    </message>
    <message>
        <source>This number has no name. If it is the rest of a fraction, write a point in place of the comma.</source>
        <translation>Ce nombre n’a pas de nom. S’il s’agit de décimales, écrivez un point à la place de la virgule.</translation>
    </message>
    <message>
        <source>This file gives Open77WeatherConfig no table, so it is not the weather resource&apos;s configuration.</source>
        <translation>Ce fichier n’affecte aucune table à Open77WeatherConfig&#xa0;: ce n’est pas la configuration de la ressource météo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is worked out when the server runs. Welkin does not run the file, so it needs a plain value here.</source>
        <translation>«&#xa0;%1&#xa0;» est calculé quand le serveur tourne. Welkin n’exécute pas le fichier&#xa0;: il lui faut ici une valeur simple.</translation>
    </message>
    <message>
        <source>There has to be at least one preset.</source>
        <translation>Il faut au moins un préréglage.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a preset: a command takes a name as one word.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas nommer un préréglage&#xa0;: une commande attend un nom en un seul mot.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already names another preset, and letter case does not tell them apart.</source>
        <translation>«&#xa0;%1&#xa0;» nomme déjà un autre préréglage, et la casse ne les distingue pas.</translation>
    </message>
    <message>
        <source>&apos;minSeconds&apos; is greater than &apos;maxSeconds&apos;.</source>
        <translation>«&#xa0;minSeconds&#xa0;» est supérieur à «&#xa0;maxSeconds&#xa0;».</translation>
    </message>
    <message>
        <source>The alias &apos;%1&apos; leads to &apos;%2&apos;, which is no preset.</source>
        <translation>L’alias «&#xa0;%1&#xa0;» mène à «&#xa0;%2&#xa0;», qui n’est pas un préréglage.</translation>
    </message>
    <message>
        <source>There is no preset &apos;%1&apos;, so this look is not used.</source>
        <translation>Il n’y a pas de préréglage «&#xa0;%1&#xa0;»&#xa0;: cet aspect ne sert pas.</translation>
    </message>
    <message>
        <source>The game&apos;s own clock runs at rate 8. With this setting, every player&apos;s world jumps in time every %1 s.</source>
        <translation>L’horloge du jeu tourne à la cadence 8. Avec ce réglage, le monde de chaque joueur saute dans le temps toutes les %1 s.</translation>
    </message>
    <message>
        <source>This looks like a secret. Every player downloads this file, comments included: move it to a server script, and change it.</source>
        <translation>Ceci ressemble à un secret. Chaque joueur télécharge ce fichier, commentaires compris&#xa0;: déplacez-le dans un script serveur, et changez-le.</translation>
    </message>
    <message>
        <source>This file has no %1.</source>
        <translation>Ce fichier ne contient pas de %1.</translation>
    </message>
    <message>
        <source>The table has no place &apos;%1&apos;, so that has no weather. Its places are: %2.</source>
        <translation>La table n’a pas de lieu «&#xa0;%1&#xa0;», qui n’a donc pas de météo. Ses lieux sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This kind of file has no weather section.</source>
        <translation>Ce type de fichier n’a pas de section météo.</translation>
    </message>
    <message>
        <source>%1 exists already. --force replaces it.</source>
        <translation>%1 existe déjà. --force le remplace.</translation>
    </message>
    <message>
        <source>%1 cannot hold this, so it is left behind: %2.</source>
        <translation>%1 ne peut pas contenir ceci, qui est donc laissé de côté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no preset &apos;%1&apos;. There are: %2.</source>
        <translation>Il n’y a pas de préréglage «&#xa0;%1&#xa0;». Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This is not a Moment that Welkin can read: &apos;%1&apos; is missing or wrong.</source>
        <translation>Welkin ne peut pas lire ce Moment&#xa0;: «&#xa0;%1&#xa0;» manque ou est incorrect.</translation>
    </message>
    <message>
        <source>This Moment is of version %1, from a newer Welkin.</source>
        <translation>Ce Moment est en version %1, issue d’un Welkin plus récent.</translation>
    </message>
    <message>
        <source>%1 carries no Moment: Welkin did not save it, or another program has saved it since.</source>
        <translation>%1 ne porte aucun Moment&#xa0;: Welkin ne l’a pas enregistré, ou un autre programme l’a réenregistré depuis.</translation>
    </message>
    <message>
        <source>Cannot read the picture %1, so the preview goes without it.</source>
        <translation>Impossible de lire l’image %1&#xa0;: l’aperçu s’en passe.</translation>
    </message>
    <message>
        <source>%1 is not the picture that this Moment was saved with, so the view differs.</source>
        <translation>%1 n’est pas l’image avec laquelle ce Moment a été enregistré&#xa0;: la vue diffère.</translation>
    </message>
    <message>
        <source>The picture %1 has a side of more than %2 pixels, so the preview goes without it.</source>
        <translation>L’image %1 a un côté de plus de %2 pixels&#xa0;: l’aperçu s’en passe.</translation>
    </message>
    <message>
        <source>There is no phase &apos;%1&apos;. There are: %2.</source>
        <translation>Il n’y a pas de phase «&#xa0;%1&#xa0;». Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit aller de %2 à %3.</translation>
    </message>
    <message>
        <source>The game draws at most four cloud layers. Remove one first.</source>
        <translation>Le jeu dessine au plus quatre couches nuageuses. Supprimez-en d’abord une.</translation>
    </message>
    <message>
        <source>There is no cloud layer %1. They count from 0, lowest first.</source>
        <translation>Il n’y a pas de couche nuageuse %1. Elles se comptent à partir de 0, depuis la plus basse.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nothing that can be set in this file.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas se régler dans ce fichier.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole weather entry.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une entrée météo complète.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given too few or too many values.</source>
        <translation>«&#xa0;%1&#xa0;» reçoit trop ou trop peu de valeurs.</translation>
    </message>
    <message>
        <source>%1 cannot hold &apos;%2&apos;.</source>
        <translation>%1 ne peut pas représenter «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot hold &apos;%2&apos;, so nothing was inserted at %3.</source>
        <translation>%1 ne peut pas représenter «&#xa0;%2&#xa0;»&#xa0;: rien n’a été inséré (%3).</translation>
    </message>
    <message>
        <source>The weather section cancels &apos;atmo&apos;: the overcast and the fog range are worked out from it.</source>
        <translation>La section météo annule «&#xa0;atmo&#xa0;»&#xa0;: la nébulosité et la portée du brouillard en sont déduites.</translation>
    </message>
    <message>
        <source>&apos;scenario.time.current&apos; makes the game start at the computer&apos;s time, whatever &apos;time&apos; says.</source>
        <translation>«&#xa0;scenario.time.current&#xa0;» fait démarrer le jeu à l’heure de l’ordinateur, quoi que dise «&#xa0;time&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from a report or an include, and no entry can take it away.</source>
        <translation>«&#xa0;%1&#xa0;» vient d’un METAR ou d’un fichier inclus, et aucune entrée ne peut le retirer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is spread in from elsewhere. Change it in the text, where it is written.</source>
        <translation>«&#xa0;%1&#xa0;» est repris d’ailleurs par décomposition. Modifiez-le dans le texte, là où il est écrit.</translation>
    </message>
    <message>
        <source>There is a &apos;%1&apos; here already.</source>
        <translation>Il y a déjà un «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>This comes from %1, which other files may share. Open or unlock that file to edit it.</source>
        <translation>Ceci vient de %1, que d’autres fichiers peuvent partager. Ouvrez ou déverrouillez ce fichier pour le modifier.</translation>
    </message>
    <message>
        <source>Nothing was changed: the error on this line has to be put right first.</source>
        <translation>Rien n’a été modifié&#xa0;: il faut d’abord corriger l’erreur de cette ligne.</translation>
    </message>
    <message>
        <source>Nothing was changed: written here, this would not read back as asked, or would move &apos;%1&apos;.</source>
        <translation>Rien n’a été modifié&#xa0;: écrite ici, la valeur ne serait pas relue comme demandé, ou changerait «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing was inserted: this file is being read as %1, but is saved in another encoding, and would then hold two. Choose its encoding under File &gt; Read Text As.</source>
        <translation>Rien n’a été inséré&#xa0;: ce fichier est lu en %1, mais enregistré dans un autre encodage, et en contiendrait alors deux. Choisissez son encodage sous Fichier &gt; Encodage du texte.</translation>
    </message>
    <message>
        <source>Only a colon separates hours and minutes here, so the game reads &apos;%1&apos; as %2.</source>
        <translation>Seul un deux-points sépare ici les heures des minutes, donc le jeu lit «&#xa0;%1&#xa0;» comme %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no effect: the game heeds it only above &apos;time&apos;, or without one above &apos;FirstInit&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» est sans effet&#xa0;: le jeu n’en tient compte qu’au-dessus de «&#xa0;time&#xa0;» ou, à défaut, au-dessus de «&#xa0;FirstInit&#xa0;».</translation>
    </message>
    <message>
        <source>The game skips &apos;%1&apos; here. It belongs between &apos;weather&apos; and &apos;endweather&apos;.</source>
        <translation>Le jeu ignore «&#xa0;%1&#xa0;» ici. Sa place est entre «&#xa0;weather&#xa0;» et «&#xa0;endweather&#xa0;».</translation>
    </message>
    <message>
        <source>The game skips &apos;%1&apos; here. It belongs between &apos;config&apos; and &apos;endconfig&apos;.</source>
        <translation>Le jeu ignore «&#xa0;%1&#xa0;» ici. Sa place est entre «&#xa0;config&#xa0;» et «&#xa0;endconfig&#xa0;».</translation>
    </message>
    <message>
        <source>The game never finishes loading this scenery: after its cell, the event &apos;%1&apos; needs one word of text and two values, and then &apos;endevent&apos;.</source>
        <translation>Le jeu ne finit jamais de charger cette scène&#xa0;: après sa cellule, l’événement «&#xa0;%1&#xa0;» demande un mot de texte et deux valeurs, puis «&#xa0;endevent&#xa0;».</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; has no &apos;endevent&apos;, so the game takes the weather event below it for a part of it.</source>
        <translation>L’événement «&#xa0;%1&#xa0;» n’a pas de «&#xa0;endevent&#xa0;», donc le jeu considère que l’événement météo situé dessous en fait partie.</translation>
    </message>
    <message>
        <source>The game knows no event of the type &apos;%1&apos;, and skips it. &apos;updatevalues&apos; sets a cell.</source>
        <translation>Le jeu ne connaît aucun événement de type «&#xa0;%1&#xa0;», et l’ignore. C’est «&#xa0;updatevalues&#xa0;» qui écrit dans une cellule.</translation>
    </message>
    <message>
        <source>There is no memory cell &apos;%1&apos; above &apos;FirstInit&apos;, so the game disables this event.</source>
        <translation>Il n’y a pas de cellule mémoire «&#xa0;%1&#xa0;» au-dessus de «&#xa0;FirstInit&#xa0;», donc le jeu désactive cet événement.</translation>
    </message>
    <message>
        <source>Nothing sets off the event &apos;%1&apos;, so the game never runs it. With a negative delay it runs that many seconds after the start.</source>
        <translation>Rien ne déclenche l’événement «&#xa0;%1&#xa0;», donc le jeu ne l’exécute jamais. Avec un délai négatif, il s’exécute autant de secondes après le début.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; stands below &apos;FirstInit&apos;, so the game never ties it to its cell, and it does nothing.</source>
        <translation>L’événement «&#xa0;%1&#xa0;» se trouve sous «&#xa0;FirstInit&#xa0;», donc le jeu ne le lie jamais à sa cellule, et il ne fait rien.</translation>
    </message>
    <message>
        <source>What would set off the event &apos;%1&apos; stands below &apos;FirstInit&apos;, so the game never runs it.</source>
        <translation>Ce qui déclencherait l’événement «&#xa0;%1&#xa0;» se trouve sous «&#xa0;FirstInit&#xa0;», donc le jeu ne l’exécute jamais.</translation>
    </message>
    <message>
        <source>Several events are named &apos;%1&apos;. The game disables one of them, and the others may run at its time or never.</source>
        <translation>Plusieurs événements s’appellent «&#xa0;%1&#xa0;». Le jeu désactive l’un d’eux, et les autres peuvent s’exécuter à son heure, ou jamais.</translation>
    </message>
    <message>
        <source>The game ignores the event &apos;%1&apos;, because its name begins with &apos;none_&apos;.</source>
        <translation>Le jeu ignore l’événement «&#xa0;%1&#xa0;», car son nom commence par «&#xa0;none_&#xa0;».</translation>
    </message>
    <message>
        <source>Without a delay, the game runs &apos;%1&apos; while it is still loading, and nothing is added.</source>
        <translation>Sans délai, le jeu exécute «&#xa0;%1&#xa0;» alors qu’il charge encore, et rien n’est ajouté.</translation>
    </message>
    <message>
        <source>&apos;%2&apos; writes the same cell in the same frame, so the game never sees the text of &apos;%1&apos;.</source>
        <translation>«&#xa0;%2&#xa0;» écrit dans la même cellule pendant la même image, donc le jeu ne voit jamais le texte de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A launcher takes its time as hours and minutes in one number, such as 0850, so the game misreads &apos;%1&apos;.</source>
        <translation>Un déclencheur attend les heures et les minutes en un seul nombre, tel que 0850, donc le jeu lit mal «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game runs &apos;%1&apos; at random, %2 to %3 s after the start. Welkin takes the middle.</source>
        <translation>Le jeu exécute «&#xa0;%1&#xa0;» au hasard, de %2 à %3 s après le début. Welkin prend le milieu.</translation>
    </message>
    <message>
        <source>The events repeat too often to follow: the timeline shows their repeats for the first %1 min.</source>
        <translation>Les événements se répètent trop souvent pour être suivis&#xa0;: la frise montre leurs répétitions pendant les %1 premières min.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; copies its weather from another cell, which only the running game knows. The timeline leaves it out.</source>
        <translation>L’événement «&#xa0;%1&#xa0;» copie sa météo d’une autre cellule, que seul le jeu en cours connaît. La frise l’omet.</translation>
    </message>
    <message>
        <source>A train or a part of the track sets off &apos;%1&apos;, at no known time. The timeline leaves that out.</source>
        <translation>Un train ou un élément de la voie déclenche «&#xa0;%1&#xa0;», à une heure inconnue. La frise l’omet.</translation>
    </message>
    <message>
        <source>The player sets off &apos;%1&apos; with a key, a click or the radio, at no known time. The timeline leaves that out.</source>
        <translation>Le joueur déclenche «&#xa0;%1&#xa0;» par une touche, un clic ou la radio, à une heure inconnue. La frise l’omet.</translation>
    </message>
    <message>
        <source>The launcher of &apos;%1&apos; works only while the camera is near it, so it has no known time. The timeline leaves that out.</source>
        <translation>Le déclencheur de «&#xa0;%1&#xa0;» n’agit que si la caméra est proche, donc son heure est inconnue. La frise l’omet.</translation>
    </message>
    <message>
        <source>A condition decides whether &apos;%1&apos; runs, so it has no known time. The timeline leaves that out.</source>
        <translation>Une condition décide si «&#xa0;%1&#xa0;» s’exécute, donc son heure est inconnue. La frise l’omet.</translation>
    </message>
    <message>
        <source>Only a Lua script can set off &apos;%1&apos;, at no known time. The timeline leaves that out.</source>
        <translation>Seul un script Lua peut déclencher «&#xa0;%1&#xa0;», à une heure inconnue. La frise l’omet.</translation>
    </message>
    <message>
        <source>Only a scenery that includes this file can set off &apos;%1&apos;, so it has no known time. The timeline leaves that out.</source>
        <translation>Seule une scène qui inclut ce fichier peut déclencher «&#xa0;%1&#xa0;», donc son heure est inconnue. La frise l’omet.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-8 without a byte-order mark, so it is read as %1 and its accented letters are garbled. Add the mark to have it read as UTF-8.</source>
        <translation>Ce fichier est enregistré en UTF-8 sans marque d’ordre des octets (BOM), donc il est lu en %1 et ses lettres accentuées sont altérées. Ajoutez la marque pour qu’il soit lu en UTF-8.</translation>
    </message>
    <message>
        <source>Cannot save %1 while another program has it open for writing. The file on disk is unchanged.</source>
        <translation>Impossible d’enregistrer %1 tant qu’un autre programme l’a ouvert en écriture. Le fichier sur le disque est inchangé.</translation>
    </message>
    <message>
        <source>This file has been repaired.</source>
        <translation>Ce fichier a été réparé.</translation>
    </message>
    <message>
        <source>%1 is one of the files that this is made from. Choose another name.</source>
        <translation>%1 est l’un des fichiers dont ceci est tiré. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Lua allows no more than 200 local variables in a function or a file.</source>
        <translation>Lua n’admet pas plus de 200 variables locales dans une fonction ou un fichier.</translation>
    </message>
    <message>
        <source>Lua stops here with an error, so the server cannot load this file. Look for a value that is nil or of the wrong type.</source>
        <translation>Lua s’arrête ici sur une erreur, donc le serveur ne peut pas charger ce fichier. Cherchez une valeur nil ou du mauvais type.</translation>
    </message>
    <message>
        <source>This code never ends, or takes more steps than Welkin follows.</source>
        <translation>Ce code ne se termine pas, ou demande plus d’étapes que Welkin n’en suit.</translation>
    </message>
    <message>
        <source>Welkin cannot tell what this code does without running it. Write the settings in a plainer way.</source>
        <translation>Welkin ne peut pas savoir ce que fait ce code sans l’exécuter. Écrivez les réglages plus simplement.</translation>
    </message>
    <message>
        <source>Open77WeatherConfig is a local variable here, so the weather resource cannot see it. Leave out &apos;local&apos;.</source>
        <translation>Open77WeatherConfig est ici une variable locale, donc la ressource météo ne la voit pas. Retirez «&#xa0;local&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing reads &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation>Rien ne lit «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Open77&apos;s weather resource has no default for what is left out here: %1. Welkin uses the values that Open77 ships.</source>
        <translation>La ressource météo d’Open77 n’a pas de valeur par défaut pour ce qui est omis ici&#xa0;: %1. Welkin utilise les valeurs livrées avec Open77.</translation>
    </message>
    <message>
        <source>The alias &apos;%1&apos; does not work on an Open77 server, which needs &apos;%2&apos; in lower case: &apos;%3&apos;.</source>
        <translation>L’alias «&#xa0;%1&#xa0;» ne fonctionne pas sur un serveur Open77, qui demande «&#xa0;%2&#xa0;» en minuscules&#xa0;: «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also the engine name of a later preset, so the server takes that one for it.</source>
        <translation>«&#xa0;%1&#xa0;» est aussi le nom dans le moteur d’un préréglage situé plus loin, donc le serveur prend celui-là.</translation>
    </message>
    <message>
        <source>When an Open77 server reloads a file with another protocol, it drops every bucket&apos;s time and weather.</source>
        <translation>Quand un serveur Open77 recharge un fichier avec un autre protocole, il perd l’heure et la météo de chaque bucket.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a pressure, a date or a time, but the game reads it as the visibility.</source>
        <translation>«&#xa0;%1&#xa0;» est une pression, une date ou une heure, mais le jeu le lit comme la visibilité.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no temperature, but the game reads it as one.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une température, mais le jeu le lit comme telle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken to mean &apos;%2&apos;. The game may skip or misread it as it is written.</source>
        <translation>«&#xa0;%1&#xa0;» est compris comme «&#xa0;%2&#xa0;». Écrit ainsi, le jeu peut l’ignorer ou mal le lire.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is misspelt, and would add nothing to the present weather. It is left out.</source>
        <translation>«&#xa0;%1&#xa0;» est mal écrit, et n’ajouterait rien au temps présent. Il est omis.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no group of a weather report, and its meaning is not plain. The game may skip or misread it: correct it, or remove it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un groupe de METAR, et son sens n’est pas clair. Le jeu peut l’ignorer ou mal le lire&#xa0;: corrigez-le, ou supprimez-le.</translation>
    </message>
    <message>
        <source>Another report begins at &apos;%1&apos;. The game takes one at a time, and would drop or mix the others: keep only one.</source>
        <translation>Un autre METAR commence à «&#xa0;%1&#xa0;». Le jeu n’en prend qu’un à la fois, et ignorerait ou mélangerait les autres&#xa0;: n’en gardez qu’un.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was left out of the report, so that the game shows the weather that was observed.</source>
        <translation>«&#xa0;%1&#xa0;» a été retiré du METAR, pour que le jeu montre le temps observé.</translation>
    </message>
    <message>
        <source>Cannot read the include %1, so the game passes over it. If it belongs to the game, point Welkin at the game&apos;s scenery folder, in the File menu or with --scenery.</source>
        <translation>Impossible de lire le fichier inclus %1, donc le jeu l’ignore. S’il fait partie du jeu, indiquez à Welkin le dossier des scènes du jeu, dans le menu Fichier ou avec --scenery.</translation>
    </message>
    <message>
        <source>Cannot read %1 includes, so the game passes over them: %2. If they belong to the game, point Welkin at the game&apos;s scenery folder, in the File menu or with --scenery.</source>
        <translation>Impossible de lire %1 fichiers inclus, donc le jeu les ignore&#xa0;: %2. S’ils font partie du jeu, indiquez à Welkin le dossier des scènes du jeu, dans le menu Fichier ou avec --scenery.</translation>
    </message>
    <message>
        <source>Welkin cannot work out &apos;%1&apos;, so it can neither show nor check what depends on it. Write a plain value or a constant here.</source>
        <translation>Welkin ne peut pas calculer «&#xa0;%1&#xa0;», et ne peut donc ni montrer ni vérifier ce qui en dépend. Écrivez ici une valeur simple ou une constante.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes a value after it is defined, so Welkin does not know what the game has. Write the final value in the definition.</source>
        <translation>«&#xa0;%1&#xa0;» modifie une valeur après sa définition, donc Welkin ignore celle qu’a le jeu. Écrivez la valeur finale dans la définition.</translation>
    </message>
    <message>
        <source>Welkin cannot see whether &apos;%1&apos; changes the object that it is given, and shows the values as written. Give it a copy, or mark the object &apos;as const&apos;.</source>
        <translation>Welkin ne voit pas si «&#xa0;%1&#xa0;» modifie l’objet qu’il reçoit, et montre les valeurs telles qu’elles sont écrites. Passez-lui une copie, ou marquez l’objet «&#xa0;as const&#xa0;».</translation>
    </message>
    <message>
        <source>Welkin cannot tell what the code from here on changes, and shows the values as written.</source>
        <translation>Welkin ne peut pas savoir ce que le code modifie à partir d’ici, et montre les valeurs telles qu’elles sont écrites.</translation>
    </message>
    <message>
        <source>Only newer versions of MaSzyna know &apos;%1&apos;. Older ones skip it.</source>
        <translation>Seules les versions récentes de MaSzyna connaissent «&#xa0;%1&#xa0;». Les anciennes l’ignorent.</translation>
    </message>
    <message>
        <source>Newer versions of MaSzyna generate this day from the place and the month, in place of all that is set above it. Welkin shows an example.</source>
        <translation>Les versions récentes de MaSzyna génèrent cette journée d’après le lieu et le mois, à la place de tout ce qui est défini au-dessus. Welkin en montre un exemple.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no kind of climate, so the game skips this entry. The kinds are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de climat, donc le jeu ignore cette entrée. Les types sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The game takes this &apos;precipitation&apos; for the next entry, and generates a typical day. For steady rain or snow, write &apos;climate overcast precipitation auto&apos;.</source>
        <translation>Le jeu prend ce «&#xa0;precipitation&#xa0;» pour l’entrée suivante, et génère une journée typique. Pour une pluie ou une neige continue, écrivez «&#xa0;climate overcast precipitation auto&#xa0;».</translation>
    </message>
    <message>
        <source>The weather section cancels &apos;atmo&apos;. Builds of the game without weather sections still use it, and the fix keeps it in step for them.</source>
        <translation>La section météo annule «&#xa0;atmo&#xa0;». Les versions du jeu sans section météo l’utilisent encore, et la correction le garde synchronisé pour elles.</translation>
    </message>
    <message>
        <source>This edit added a weather section. Builds of the game without weather sections show no change, and in the others the starter&apos;s fog and overcast choices stop working. To serve the older builds too, tick &apos;Keep atmo in step&apos; in the Weather panel, or use &apos;welkin set FILE keepatmo yes&apos;.</source>
        <translation>Cette modification a ajouté une section météo. Les versions du jeu sans section météo ne montrent aucun changement, et dans les autres, les choix de brouillard et de nébulosité du lanceur cessent d’agir. Pour servir aussi les anciennes versions, cochez «&#xa0;Synchroniser atmo&#xa0;» dans le panneau Météo, ou utilisez «&#xa0;welkin set FILE keepatmo yes&#xa0;».</translation>
    </message>
    <message>
        <source>This &apos;atmo&apos; is marked to be kept in step, but the weather section has changed. Builds of the game without weather sections will show the old weather.</source>
        <translation>Cet «&#xa0;atmo&#xa0;» est marqué pour rester synchronisé, mais la section météo a changé. Les versions du jeu sans section météo montreront l’ancienne météo.</translation>
    </message>
    <message>
        <source>This scenery has no weather section yet, so every build of the game goes by &apos;atmo&apos;.</source>
        <translation>Cette scène n’a pas encore de section météo, donc toutes les versions du jeu suivent «&#xa0;atmo&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes &apos;yes&apos; or &apos;no&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» attend «&#xa0;yes&#xa0;» ou «&#xa0;no&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is shared (%2), so its source was left alone and the new value was written where it is used. To change it for all its users, choose Change Everywhere, or --everywhere on the command line.</source>
        <translation>La valeur «&#xa0;%1&#xa0;» est partagée (%2), donc sa source est restée intacte et la nouvelle valeur a été écrite là où elle sert. Pour la modifier partout où elle est utilisée, choisissez Modifier partout, ou --everywhere en ligne de commande.</translation>
    </message>
    <message>
        <source>Nothing was changed: &apos;%1&apos; is shared (%2). To change it for all its users, choose Change Everywhere, or --everywhere on the command line.</source>
        <translation>Rien n’a été modifié&#xa0;: la valeur «&#xa0;%1&#xa0;» est partagée (%2). Pour la modifier partout où elle est utilisée, choisissez Modifier partout, ou --everywhere en ligne de commande.</translation>
    </message>
    <message>
        <source>That changed &apos;%1&apos; for all its users (%2).</source>
        <translation>Cela a modifié «&#xa0;%1&#xa0;» pour toutes ses utilisations (%2).</translation>
    </message>
    <message>
        <source>Welkin does not know the value of &apos;%1&apos;, so it cannot set it. Change it in the text.</source>
        <translation>Welkin ne connaît pas la valeur de «&#xa0;%1&#xa0;», et ne peut donc pas la régler. Modifiez-la dans le texte.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Il n’y a pas assez de mémoire pour cela.</translation>
    </message>
    <message>
        <source>Welkin could not finish this: %1</source>
        <translation>Welkin n’a pas pu terminer&#xa0;: %1</translation>
    </message>
    <message>
        <source>other files</source>
        <translation>autres fichiers</translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like &apos;%2&apos;. The game takes it, and the values after it, for a part of the report.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à «&#xa0;%2&#xa0;». Le jeu prend ce mot, et les valeurs qui le suivent, pour une partie du METAR.</translation>
    </message>
    <message>
        <source>Only an include that is missing here could set off &apos;%1&apos;, so it has no known time. The timeline leaves that out.</source>
        <translation>Seul un fichier inclus qui manque ici pourrait déclencher «&#xa0;%1&#xa0;», donc son heure est inconnue. La frise l’omet.</translation>
    </message>
    <message>
        <source>Only a MaSzyna scenery can hold keys of its weather.</source>
        <translation>Seule une scène MaSzyna peut contenir des clés de météo.</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; any more.</source>
        <translation>La clé «&#xa0;%1&#xa0;» n’existe plus.</translation>
    </message>
    <message>
        <source>The scenery starts at %2, so no key can be reached at %1. Change the starting weather, or start earlier.</source>
        <translation>La scène commence à %2, donc aucune clé ne peut être atteinte à %1. Changez la météo de départ, ou commencez plus tôt.</translation>
    </message>
    <message>
        <source>A key has to be reached within %1 days of the start.</source>
        <translation>Une clé doit être atteinte dans les %1 jours qui suivent le départ.</translation>
    </message>
    <message>
        <source>Another key is reached at %1 already.</source>
        <translation>Une autre clé est déjà atteinte à %1.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; has no time that could be moved. Copy it to an hour instead.</source>
        <translation>La clé «&#xa0;%1&#xa0;» n’a pas d’heure à déplacer. Copiez-la plutôt à une heure donnée.</translation>
    </message>
    <message>
        <source>Something else sets off the key &apos;%1&apos; at %2, so its change cannot begin before then.</source>
        <translation>Autre chose déclenche la clé «&#xa0;%1&#xa0;» à %2, donc son changement ne peut pas commencer avant.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; can only set the overcast and the fog range, at once. For other weather, add a key at another time.</source>
        <translation>La clé «&#xa0;%1&#xa0;» ne peut régler que la nébulosité et la portée du brouillard, d’un coup. Pour une autre météo, ajoutez une clé à une autre heure.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; has no overcast or fog range. Set its clouds and its visibility instead.</source>
        <translation>La clé «&#xa0;%1&#xa0;» n’a ni nébulosité ni portée du brouillard. Réglez plutôt ses nuages et sa visibilité.</translation>
    </message>
    <message>
        <source>The game changes the overcast and the fog range at once. For a gradual change, set the clouds or the visibility.</source>
        <translation>Le jeu change la nébulosité et la portée du brouillard d’un coup. Pour un changement progressif, réglez les nuages ou la visibilité.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; adds to whatever the cell holds, so its weather and its length can only be changed in the text.</source>
        <translation>L’événement «&#xa0;%1&#xa0;» s’ajoute au contenu de la cellule, donc sa météo et sa durée ne se changent que dans le texte.</translation>
    </message>
    <message>
        <source>The game takes the elevation from the starting weather alone.</source>
        <translation>Le jeu ne prend l’altitude du sol que dans la météo de départ.</translation>
    </message>
    <message>
        <source>Nothing was changed: this would replace the scenery&apos;s timed keys (%1).</source>
        <translation>Rien n’a été changé&#xa0;: cela remplacerait les clés à heure fixe de la scène (%1).</translation>
    </message>
    <message>
        <source>The change that ends at %1 was shortened to %2 s, so that it fits.</source>
        <translation>Le changement qui finit à %1 a été ramené à %2 s, pour qu’il tienne.</translation>
    </message>
    <message>
        <source>A track, a launcher or another event still names the deleted event &apos;%1&apos;. The game logs that, and goes on.</source>
        <translation>Une voie, un déclencheur ou un autre événement nomme encore l’événement supprimé «&#xa0;%1&#xa0;». Le jeu le consigne, et continue.</translation>
    </message>
    <message>
        <source>The scenery starts at %1, so this changed its starting weather.</source>
        <translation>La scène commence à %1, donc c’est sa météo de départ qui a changé.</translation>
    </message>
    <message>
        <source>Not every key could keep its hour after this start, so all have moved along with it.</source>
        <translation>Toutes les clés ne pouvaient pas garder leur heure après ce départ, donc toutes se sont déplacées avec lui.</translation>
    </message>
    <message>
        <source>This step no longer fits the key &apos;%1&apos; or the weather before it, so the game&apos;s clouds jump or vanish.</source>
        <translation>Cette étape ne correspond plus à la clé «&#xa0;%1&#xa0;» ou à la météo qui la précède, donc les nuages du jeu sautent ou disparaissent.</translation>
    </message>
    <message>
        <source>There is no look &apos;%1&apos;. There are: %2.</source>
        <translation>Il n’y a pas d’aspect «&#xa0;%1&#xa0;». Il y a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands for the look &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» désigne l’aspect «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A look needs a name of 1 to %1 characters.</source>
        <translation>Le nom d’un aspect doit compter de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>You have a look &apos;%1&apos; already.</source>
        <translation>Vous avez déjà un aspect «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A look is a .welkin file with a &quot;sky&quot;, and this has none.</source>
        <translation>Un aspect est un fichier .welkin avec un &quot;sky&quot;, et celui-ci n’en a pas.</translation>
    </message>
    <message>
        <source>The look &apos;%1&apos; cannot be used. %2</source>
        <translation>L’aspect «&#xa0;%1&#xa0;» est inutilisable. %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Impossible de supprimer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no weather to paste. Copy one in Welkin, or copy a weather section or a METAR.</source>
        <translation>Il n’y a pas de météo à coller. Copiez-en une dans Welkin, ou copiez une section weather ou un METAR.</translation>
    </message>
    <message>
        <source>Only a preset can have a haze colour, so the haze is plain here.</source>
        <translation>Seul un préréglage peut avoir une couleur de brume&#xa0;: ici, la brume reste neutre.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the same engine name as &apos;%2&apos;, so players see the same weather for both.</source>
        <translation>«&#xa0;%1&#xa0;» a le même nom dans le moteur que «&#xa0;%2&#xa0;», donc les joueurs voient la même météo pour les deux.</translation>
    </message>
    <message>
        <source>There is no METAR or TAF here that has a day and a time, such as 150430Z.</source>
        <translation>Il n’y a ici aucun METAR ni TAF qui porte un jour et une heure, comme 150430Z.</translation>
    </message>
    <message>
        <source>Welkin reads up to %1 reports, or %2 MB, at a time. Take a shorter stretch, or one station.</source>
        <translation>Welkin lit jusqu’à %1 messages, ou %2 Mo, à la fois. Prenez une période plus courte, ou une seule station.</translation>
    </message>
    <message>
        <source>The reports come from several stations, and only one can be used: %1.</source>
        <translation>Les messages viennent de plusieurs stations, et une seule peut servir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no report from &apos;%1&apos;.</source>
        <translation>Il n’y a aucun message de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>These reports would change nothing in the scenery.</source>
        <translation>Ces messages ne changeraient rien à la scène.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no weather report, and is left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un message météo, et est écarté.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no day and time that can be read, and is left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de jour ni d’heure lisibles, et est écarté.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no period that can be read, or none within the forecast, and is left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de période lisible comprise dans la prévision, et est écarté.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no group of a weather report, and is left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un groupe de message météo, et est écarté.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken to mean &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» est compris comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands for a report that is missing.</source>
        <translation>«&#xa0;%1&#xa0;» tient lieu d’un message manquant.</translation>
    </message>
    <message>
        <source>This report gives way to its correction on line %1.</source>
        <translation>Ce message cède la place à sa correction, ligne %1.</translation>
    </message>
    <message>
        <source>Line %1 gives other weather for the same time, and is used in place of this report.</source>
        <translation>La ligne %1 donne un autre temps pour la même heure, et remplace ce message.</translation>
    </message>
    <message>
        <source>There is a gap in the reports, from %1 to %2 UTC. The earlier weather holds through it.</source>
        <translation>Il y a une lacune dans les messages, de %1 à %2 UTC. Le temps précédent s’y maintient.</translation>
    </message>
    <message>
        <source>At %1 UTC this forecast gives way to the one on line %2.</source>
        <translation>À %1 UTC, cette prévision cède la place à celle de la ligne %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cancels a forecast.</source>
        <translation>«&#xa0;%1&#xa0;» annule une prévision.</translation>
    </message>
    <message>
        <source>Up to %1 UTC the observations are used, and no forecast.</source>
        <translation>Jusqu’à %1 UTC, ce sont les observations qui servent, et non la prévision.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is less likely than not, and is left out. --with-prob takes it in.</source>
        <translation>«&#xa0;%1&#xa0;» a moins d’une chance sur deux, et est écarté. --with-prob le prend en compte.</translation>
    </message>
    <message>
        <source>Summer time ends here, and the clocks repeat an hour. Its second round is left out.</source>
        <translation>L’heure d’été prend fin ici, et les horloges répètent une heure. Son second passage est écarté.</translation>
    </message>
    <message>
        <source>The first report is for %1, after the start at %2, so the starting weather stays as it is.</source>
        <translation>Le premier message est pour %1, après le départ à %2&#xa0;; la météo initiale reste donc la même.</translation>
    </message>
    <message>
        <source>The last report is for %1, and the scenery starts at %2, so there is no key. Start it earlier to play the day.</source>
        <translation>Le dernier message est pour %1 et la scène démarre à %2&#xa0;; il n’y a donc aucune clé. Faites-la démarrer plus tôt pour jouer cette journée.</translation>
    </message>
    <message>
        <source>From here on the reports are left out: they come more than %1 days after the start.</source>
        <translation>À partir d’ici, les messages sont écartés&#xa0;: ils viennent plus de %1 jours après le départ.</translation>
    </message>
    <message>
        <source>Further findings that are not listed: %1.</source>
        <translation>Autres constats non listés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is a no-break space here, as text copied from a web page often has. Use an ordinary space.</source>
        <translation>Il y a ici une espace insécable, fréquente dans un texte copié d’une page web. Mettez une espace ordinaire.</translation>
    </message>
    <message>
        <source>This file is empty. A .welkin file holds at least { &quot;welkin&quot;: 1 }.</source>
        <translation>Ce fichier est vide. Un fichier .welkin contient au moins { &quot;welkin&quot;: 1 }.</translation>
    </message>
    <message>
        <source>The preview goes without this lamp, since &apos;%1&apos; has no fixed value. A call with numbers or constants is shown, and can be edited.</source>
        <translation>L’aperçu se passe de cette lampe, car «&#xa0;%1&#xa0;» n’a pas de valeur fixe. Un appel avec des nombres ou des constantes est affiché, et peut être modifié.</translation>
    </message>
    <message>
        <source>The game moves this light. In the preview, the hero carries it.</source>
        <translation>Le jeu déplace cette lumière. Dans l’aperçu, le héros la porte.</translation>
    </message>
    <message>
        <source>Welkin cannot tell what colour the %1 gets here, so the preview may differ. It follows gradeAt, constants, and sums of a clock&apos;s color, alpha and night.</source>
        <translation>Welkin ne peut pas dire quelle couleur %1 reçoit ici&#xa0;: l’aperçu peut donc différer. Il suit gradeAt, les constantes et les sommes des valeurs color, alpha et night d’une horloge.</translation>
    </message>
    <message>
        <source>This lamp is not a statement of its own, and the code round it may need it. Remove it in the text.</source>
        <translation>Cette lampe n’est pas une instruction à part, et le code qui l’entoure peut en avoir besoin. Retirez-la dans le texte.</translation>
    </message>
    <message>
        <source>This comes from %1, and Welkin never changes a file in node_modules. Define the value in the game&apos;s own code.</source>
        <translation>Ceci vient de %1, et Welkin ne modifie jamais un fichier de node_modules. Définissez la valeur dans le code du jeu.</translation>
    </message>
    <message>
        <source>%1 is a folder, and has no text of its own to write.</source>
        <translation>%1 est un dossier, et n’a pas de texte propre à écrire.</translation>
    </message>
    <message>
        <source>%1 is shown without its terrain, and cannot be edited here.</source>
        <translation>%1 est affiché sans son terrain, et ne peut pas être modifié ici.</translation>
    </message>
    <message>
        <source>A file of this scenery has changed or gone since it was opened, so its ground cannot be read. Open the scenery again.</source>
        <translation>Un fichier de cette scène a changé ou disparu depuis son ouverture : son terrain ne peut pas être lu. Rouvrez la scène.</translation>
    </message>
    <message>
        <source>Thousands of triangles lie on one spot, and the preview leaves some of them out.</source>
        <translation>Des milliers de triangles se trouvent au même endroit, et l’aperçu en omet une partie.</translation>
    </message>
    <message>
        <source>A vertex takes 8 numbers, and this one has %1. Its triangles are not drawn, and the game may misread what follows.</source>
        <translation>Un sommet demande 8 nombres, et celui-ci en a %1. Ses triangles ne sont pas dessinés, et le jeu peut mal lire la suite.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number, or lies far outside the game&apos;s world.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre, ou se trouve loin hors du monde du jeu.</translation>
    </message>
    <message>
        <source>This node ends before its last triangle has three vertices.</source>
        <translation>Ce nœud se termine avant que son dernier triangle ait trois sommets.</translation>
    </message>
    <message>
        <source>Some values are missing before this &apos;%1&apos;, so the node is not drawn.</source>
        <translation>Il manque des valeurs avant ce «&#xa0;%1&#xa0;», donc le nœud n’est pas dessiné.</translation>
    </message>
    <message>
        <source>%1 is missing, or is no terrain of the present version, so the game passes over it.</source>
        <translation>%1 est absent, ou n’est pas un terrain de la version actuelle, donc le jeu l’ignore.</translation>
    </message>
    <message>
        <source>The terrain in %1 is cut off or broken near byte %2. What is sound is drawn. The game writes the file anew from the text, if it is removed.</source>
        <translation>Le terrain de %1 est tronqué ou abîmé près de l’octet %2. Ce qui est intact est dessiné. Si le fichier est supprimé, le jeu le récrit à partir du texte.</translation>
    </message>
    <message>
        <source>This ground fog touches no track: its top is at %1 m, and the lowest track at %2 m. Make it thicker, or raise the elevation.</source>
        <translation>Ce brouillard au sol ne touche aucune voie&#xa0;: son sommet est à %1 m, et la voie la plus basse à %2 m. Épaississez-le, ou augmentez l’altitude du sol.</translation>
    </message>
    <message>
        <source>The tracks lie between %1 m and %2 m. Without an elevation this ground fog counts from wherever the player starts, which is now %3 m.</source>
        <translation>Les voies se trouvent entre %1 m et %2 m. Sans altitude du sol, ce brouillard au sol se compte depuis le point de départ du joueur, actuellement à %3 m.</translation>
    </message>
    <message>
        <source>Only a MaSzyna scenery has a route.</source>
        <translation>Seule une scène MaSzyna a une ligne.</translation>
    </message>
    <message>
        <source>No weight gives that share. While the other weights stay, it has to be under %1%.</source>
        <translation>Aucun poids ne donne cette part. Tant que les autres poids restent les mêmes, elle doit être inférieure à %1&#xa0;%.</translation>
    </message>
    <message>
        <source>Its weight cannot change its share, since too few others have a weight. Add another first.</source>
        <translation>Son poids ne peut pas changer sa part, car trop peu d’autres ont un poids. Ajoutez-en d’abord un autre.</translation>
    </message>
    <message>
        <source>The answer depends on &apos;%1&apos;, which has no fixed value. Give it one, as in --assume %1=%2.</source>
        <translation>La réponse dépend de « %1 », qui n’a pas de valeur fixe. Donnez-lui-en une, comme dans --assume %1=%2.</translation>
    </message>
    <message>
        <source>The answer depends on the whole of &apos;%1&apos;, which Welkin cannot work out. Cure the finding at that place, or write it out in the code.</source>
        <translation>La réponse dépend de tout « %1 », que Welkin ne peut pas calculer. Corrigez le problème signalé à cet endroit, ou écrivez-le en entier dans le code.</translation>
    </message>
    <message>
        <source>Cannot find the file &apos;%2&apos;, from which &apos;%1&apos; is imported. Correct the path, or add the file.</source>
        <translation>Le fichier « %2 », d’où « %1 » est importé, est introuvable. Corrigez le chemin ou ajoutez le fichier.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is imported from &apos;%2&apos;, but no entry of &apos;paths&apos; in tsconfig.json leads from there to a file. Add or correct that entry, or import it by a relative path.</source>
        <translation>« %1 » est importé de « %2 », mais aucune entrée de « paths » dans tsconfig.json ne mène de là à un fichier. Ajoutez ou corrigez cette entrée, ou importez par un chemin relatif.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the package &apos;%2&apos;, and Welkin reads no package. Define the value in the game&apos;s own code, or name the package&apos;s source under &apos;paths&apos; in tsconfig.json.</source>
        <translation>« %1 » vient du paquet « %2 », et Welkin ne lit aucun paquet. Définissez la valeur dans le code du jeu, ou indiquez la source du paquet sous « paths » dans tsconfig.json.</translation>
    </message>
    <message>
        <source>Welkin cannot work out &apos;%1&apos;, because the function has &apos;%2&apos;. Write the value here, or make the function of nothing but constants, &apos;if&apos;, &apos;switch&apos; and &apos;return&apos;.</source>
        <translation>Welkin ne peut pas calculer « %1 », car la fonction contient « %2 ». Écrivez la valeur ici, ou n’utilisez dans la fonction que des constantes, « if », « switch » et « return ».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes more steps than Welkin follows. Write its value here.</source>
        <translation>« %1 » demande plus d’étapes que Welkin n’en suit. Écrivez sa valeur ici.</translation>
    </message>
    <message>
        <source>The offset of &apos;%1&apos; is not known, so the preview takes it as 0. For another, give it a preview value, or pass --assume offsetMs=VALUE.</source>
        <translation>Le décalage de « %1 » n’est pas connu, l’aperçu le prend donc pour 0. Pour un autre, donnez-lui une valeur d’aperçu, ou passez --assume offsetMs=VALEUR.</translation>
    </message>
    <message>
        <source>The folder %1 holds no TypeScript or JavaScript. Open a game&apos;s folder, or a single file.</source>
        <translation>Le dossier %1 ne contient ni TypeScript ni JavaScript. Ouvrez le dossier d’un jeu, ou un seul fichier.</translation>
    </message>
    <message>
        <source>The folder %1 is too large: Welkin reads up to %2 scripts, among ten times as many files. Open the game&apos;s own folder.</source>
        <translation>Le dossier %1 est trop grand : Welkin lit jusqu’à %2 scripts, parmi dix fois plus de fichiers. Ouvrez le dossier du jeu lui-même.</translation>
    </message>
    <message>
        <source>This Moment shows a scenery&apos;s own ground, which is not at hand. It needs that scenery, with the same tracks and terrain.</source>
        <translation>Ce Moment montre le terrain propre à une scène, qui n’est pas disponible. Il lui faut cette scène, avec les mêmes voies et le même terrain.</translation>
    </message>
    <message>
        <source>%1 does not have the ground that this Moment was saved with.</source>
        <translation>%1 n’a pas le terrain avec lequel ce Moment a été enregistré.</translation>
    </message>
    <message>
        <source>The node above has no &apos;%1&apos;, so the game takes this for a part of it.</source>
        <translation>Le nœud ci-dessus n’a pas de «&#xa0;%1&#xa0;», donc le jeu prend ceci pour sa suite.</translation>
    </message>
    <message>
        <source>Reading a revision needs git, which is not installed or not on the PATH.</source>
        <translation>La lecture d’une révision demande git, qui n’est pas installé ou pas dans le PATH.</translation>
    </message>
    <message>
        <source>The revision &apos;%1&apos; cannot be read: %2</source>
        <translation>Impossible de lire la révision «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The repository in %2 has no revision &apos;%1&apos;.</source>
        <translation>Le dépôt de %2 n’a pas de révision «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The revision &apos;%1&apos; has no %2.</source>
        <translation>La révision «&#xa0;%1&#xa0;» ne contient pas %2.</translation>
    </message>
    <message>
        <source>Nothing was changed: the formula that gives &apos;%1&apos; also gives %2. In the text, change the value that it is worked out from.</source>
        <translation>Rien n’a été modifié&#xa0;: la formule qui donne «&#xa0;%1&#xa0;» donne aussi %2. Dans le texte, modifiez la valeur à partir de laquelle elle est calculée.</translation>
    </message>
    <message>
        <source>The game picks the fog range at random between %1 and %2 m at each start. Welkin shows the middle.</source>
        <translation>À chaque lancement, le jeu tire la portée du brouillard entre %1 et %2 m. Welkin montre la valeur médiane.</translation>
    </message>
    <message>
        <source>The game picks the overcast at random between 0 and %1 at each start. Welkin shows the middle.</source>
        <translation>À chaque lancement, le jeu tire la nébulosité entre 0 et %1. Welkin montre la valeur médiane.</translation>
    </message>
    <message>
        <source>The weather section sets one fog range, which &apos;atmo&apos; picked at random between %1 and %2 m at each start.</source>
        <translation>La section météo fixe la portée du brouillard, que «&#xa0;atmo&#xa0;» tirait entre %1 et %2 m à chaque lancement.</translation>
    </message>
    <message>
        <source>The weather section sets one overcast, which &apos;atmo&apos; picked at random between 0 and %1 at each start.</source>
        <translation>La section météo fixe la nébulosité, que «&#xa0;atmo&#xa0;» tirait entre 0 et %1 à chaque lancement.</translation>
    </message>
    <message>
        <source>Known here: %1.</source>
        <translation>Connus ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table has no place &apos;%1&apos;, so this is always clear. It has: %2</source>
        <translation>La table n’a pas de lieu «&#xa0;%1&#xa0;», donc le temps y sera toujours dégagé. Elle contient&#xa0;: %2</translation>
    </message>
    <message>
        <source>The game calls this weather &apos;%2&apos;, not &apos;%1&apos;.</source>
        <translation>Le jeu appelle cette météo «&#xa0;%2&#xa0;», et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Welkin cannot tell whether the game has the weather &apos;%1&apos;. It knows %2.</source>
        <translation>Welkin ne sait pas si le jeu a la météo «&#xa0;%1&#xa0;». Il connaît %2.</translation>
    </message>
    <message>
        <source>The text is still being read. Until then, only the text can be edited.</source>
        <translation>Le texte est encore en cours de lecture. D’ici là, seul le texte peut être modifié.</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
</context>
<context>
    <name>Duration</name>
    <message>
        <source>%1 d</source>
        <translation>%1 j</translation>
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
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many there are in the view at most.</source>
        <translation>Leur nombre maximal dans la vue.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>What has the greater depth is drawn in front. A prop&apos;s is the y of its foot.</source>
        <translation>Ce qui a la plus grande profondeur est dessiné devant. Celle d’un accessoire est le y de son pied.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Au pixel</translation>
    </message>
    <message>
        <source>Draw at whole pixels. The preview always does.</source>
        <translation>Dessiner sur des pixels entiers. L’aperçu le fait toujours.</translation>
    </message>
    <message>
        <source>Until night</source>
        <translation>Seuil de nuit</translation>
    </message>
    <message>
        <source>From this much night on, they stay away.</source>
        <translation>À partir de ce degré de nuit, ils ne viennent plus.</translation>
    </message>
    <message>
        <source>A colour of the painted art.</source>
        <translation>Une couleur des graphismes peints.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>It is multiplied over the picture.</source>
        <translation>L’image est multipliée par cette couleur.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>De jour</translation>
    </message>
    <message>
        <source>Its strength while there is no night.</source>
        <translation>Sa force quand il ne fait pas nuit.</translation>
    </message>
    <message>
        <source>By night</source>
        <translation>De nuit</translation>
    </message>
    <message>
        <source>Its strength at full night.</source>
        <translation>Sa force en pleine nuit.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>On top it tints the HUD too. At the bottom it tints only the world.</source>
        <translation>Au-dessus, il teinte aussi l’interface. Au-dessous, il ne teinte que le monde.</translation>
    </message>
    <message>
        <source>Read every</source>
        <translation>Relecture</translation>
    </message>
    <message>
        <source>How often the game asks for the grade. The preview asks in every frame.</source>
        <translation>L’intervalle auquel le jeu demande l’étalonnage. L’aperçu le demande à chaque image.</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>No grade is laid on more strongly than this.</source>
        <translation>Aucun étalonnage n’est appliqué plus fort que cela.</translation>
    </message>
    <message>
        <source>Carried light</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>The radius of the hero&apos;s light in full darkness.</source>
        <translation>Le rayon de la lumière du héros dans le noir complet.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>The place&apos;s own colour of night.</source>
        <translation>La couleur de nuit propre au lieu.</translation>
    </message>
    <message>
        <source>Tint share</source>
        <translation>Part de teinte</translation>
    </message>
    <message>
        <source>How much of the tint there is at full night.</source>
        <translation>La part de la teinte en pleine nuit.</translation>
    </message>
    <message>
        <source>Lamp scale</source>
        <translation>Taille des halos</translation>
    </message>
    <message>
        <source>How far a lamp&apos;s hole in the dark reaches past its glow.</source>
        <translation>Jusqu’où la trouée d’une lampe dans le noir dépasse sa lueur.</translation>
    </message>
    <message>
        <source>Carried from</source>
        <translation>Lanterne dès</translation>
    </message>
    <message>
        <source>The hero&apos;s light starts to grow at this much night.</source>
        <translation>La lumière du héros commence à grandir à ce degré de nuit.</translation>
    </message>
    <message>
        <source>The colour of the dark.</source>
        <translation>La couleur de l’obscurité.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>How dark it is away from any light.</source>
        <translation>Le degré d’obscurité loin de toute lumière.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From the left edge of the picture.</source>
        <translation>Depuis le bord gauche de l’image.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>From the top of the picture.</source>
        <translation>Depuis le haut de l’image.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Lueur</translation>
    </message>
    <message>
        <source>The diameter of the lamp&apos;s glow.</source>
        <translation>Le diamètre de la lueur de la lampe.</translation>
    </message>
    <message>
        <source>What the lamp washes the dark with.</source>
        <translation>La couleur dont la lampe baigne l’obscurité.</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Vacillement</translation>
    </message>
    <message>
        <source>A phase, not an amount: 0 burns steadily, and any other value flickers by 8%.</source>
        <translation>Une phase, et non une quantité&#xa0;: à 0 la flamme est stable, et toute autre valeur la fait vaciller de 8&#xa0;%.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>It moves the props and carries the life. It never moves the rain.</source>
        <translation>Il agite les accessoires et porte les particules. Il ne dévie jamais la pluie.</translation>
    </message>
    <message>
        <source>Gust every</source>
        <translation>Rafales</translation>
    </message>
    <message>
        <source>The time from one gust to the next.</source>
        <translation>Le temps d’une rafale à la suivante.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Gust width</source>
        <translation>Écart des rafales</translation>
    </message>
    <message>
        <source>The distance from one gust to the next.</source>
        <translation>La distance d’une rafale à la suivante.</translation>
    </message>
    <message>
        <source>Least reach</source>
        <translation>Amplitude min.</translation>
    </message>
    <message>
        <source>Any wind moves a prop at least this far.</source>
        <translation>Tout vent déplace un accessoire au moins de cette distance.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>What moves: a tree&apos;s crown, the top of a bush, hanging cloth, or some tufts of a larger sprite.</source>
        <translation>Ce qui bouge&#xa0;: la cime d’un arbre, le haut d’un buisson, un tissu suspendu ou quelques touffes d’un plus grand sprite.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>How far it moves at wind 1.</source>
        <translation>Son déplacement par vent de 1.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Swings in a second.</source>
        <translation>Oscillations par seconde.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>In the mode &apos;top&apos;, the share of the frame that moves.</source>
        <translation>En mode «&#xa0;top&#xa0;», la part de l’image qui bouge.</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tissu</translation>
    </message>
    <message>
        <source>In the mode &apos;hang&apos;, the part that moves: left, top, right and bottom.</source>
        <translation>En mode «&#xa0;hang&#xa0;», la partie qui bouge&#xa0;: gauche, haut, droite et bas.</translation>
    </message>
    <message>
        <source>Tufts %1</source>
        <translation>Touffes %1</translation>
    </message>
    <message>
        <source>Tufts</source>
        <translation>Touffes</translation>
    </message>
    <message>
        <source>In the mode &apos;tufts&apos;, the parts that move: left, top, right, bottom and weight.</source>
        <translation>En mode «&#xa0;tufts&#xa0;», les parties qui bougent&#xa0;: gauche, haut, droite, bas et poids.</translation>
    </message>
    <message>
        <source>Bank depth</source>
        <translation>Profondeur (bancs)</translation>
    </message>
    <message>
        <source>Splash depth</source>
        <translation>Profondeur (impacts)</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>It falls like rain, flutters like a flake, or passes like a bank of fog.</source>
        <translation>Cela tombe comme la pluie, voltige comme un flocon ou passe comme un banc de brouillard.</translation>
    </message>
    <message>
        <source>How many there are at intensity 1.</source>
        <translation>Leur nombre à l’intensité 1.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Textures</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Impact</translation>
    </message>
    <message>
        <source>Two texture keys, shown where a drop lands.</source>
        <translation>Deux clés de texture, affichées là où tombe une goutte.</translation>
    </message>
    <message>
        <source>Speed right</source>
        <translation>Vitesse latérale</translation>
    </message>
    <message>
        <source>Speed down</source>
        <translation>Vitesse de chute</translation>
    </message>
    <message>
        <source>Flutter</source>
        <translation>Voltige</translation>
    </message>
    <message>
        <source>How far a flake swings from side to side.</source>
        <translation>L’ampleur du va-et-vient d’un flocon.</translation>
    </message>
    <message>
        <source>A colour laid over the whole screen.</source>
        <translation>Une couleur appliquée sur tout l’écran.</translation>
    </message>
    <message>
        <source>Tint alpha</source>
        <translation>Alpha de teinte</translation>
    </message>
    <message>
        <source>The tint&apos;s strength at intensity 1.</source>
        <translation>La force de la teinte à l’intensité 1.</translation>
    </message>
    <message>
        <source>Rain, head</source>
        <translation>Pluie, tête</translation>
    </message>
    <message>
        <source>Rain, body</source>
        <translation>Pluie, corps</translation>
    </message>
    <message>
        <source>Rain, tail</source>
        <translation>Pluie, traîne</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Snow, shade</source>
        <translation>Neige, ombre</translation>
    </message>
    <message>
        <source>Ash, light</source>
        <translation>Cendre claire</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Cendre</translation>
    </message>
    <message>
        <source>Ash, dark</source>
        <translation>Cendre sombre</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Braise</translation>
    </message>
    <message>
        <source>Ember, deep</source>
        <translation>Braise sombre</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Feuilles</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Braises</translation>
    </message>
    <message>
        <source>Motes</source>
        <translation>Poussières</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Oiseaux</translation>
    </message>
    <message>
        <source>Their shadow</source>
        <translation>Leur ombre</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <translation>Papillons</translation>
    </message>
    <message>
        <source>Their body</source>
        <translation>Leur corps</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Lucioles</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>The colour of the screen&apos;s edge.</source>
        <translation>La couleur du bord de l’écran.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Where the edge begins: 0 is the centre, and 1 a corner.</source>
        <translation>Où commence le bord&#xa0;: 0 est le centre, et 1 un coin.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Paliers</translation>
    </message>
    <message>
        <source>How many levels the pulse has. With 0 it is smooth.</source>
        <translation>Le nombre de niveaux de la pulsation. À 0, elle est continue.</translation>
    </message>
    <message>
        <source>Slow beat</source>
        <translation>Pouls lent</translation>
    </message>
    <message>
        <source>The length of a beat when health has just become low.</source>
        <translation>La durée d’un battement quand la santé vient de devenir basse.</translation>
    </message>
    <message>
        <source>Fast beat</source>
        <translation>Pouls rapide</translation>
    </message>
    <message>
        <source>The length of a beat with no health left.</source>
        <translation>La durée d’un battement quand il ne reste plus de santé.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>A list of frames for each look.</source>
        <translation>Une liste d’images pour chaque aspect.</translation>
    </message>
    <message>
        <source>Source only</source>
        <translation>Source requise</translation>
    </message>
    <message>
        <source>With no source in the view, none appear.</source>
        <translation>Sans source dans la vue, rien n’apparaît.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Volée</translation>
    </message>
    <message>
        <source>The fewest and the most birds in a flock.</source>
        <translation>Le minimum et le maximum d’oiseaux dans une volée.</translation>
    </message>
    <message>
        <source>Largest flock</source>
        <translation>Volée max.</translation>
    </message>
    <message>
        <source>No flock is larger than this.</source>
        <translation>Aucune volée n’est plus nombreuse.</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>The shortest and the longest time between flocks.</source>
        <translation>Le temps le plus court et le plus long entre deux volées.</translation>
    </message>
    <message>
        <source>First after</source>
        <translation>Première après</translation>
    </message>
    <message>
        <source>The shortest and the longest wait for the first flock.</source>
        <translation>L’attente la plus courte et la plus longue avant la première volée.</translation>
    </message>
    <message>
        <source>Two texture keys: gliding, and flapping.</source>
        <translation>Deux clés de texture&#xa0;: vol plané et vol battu.</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Ombre</translation>
    </message>
    <message>
        <source>The texture key of a bird&apos;s shadow.</source>
        <translation>La clé de texture de l’ombre d’un oiseau.</translation>
    </message>
    <message>
        <source>Shadow depth</source>
        <translation>Profondeur (ombre)</translation>
    </message>
    <message>
        <source>Two texture keys for each look: open, and shut.</source>
        <translation>Deux clés de texture par aspect&#xa0;: ailes ouvertes et fermées.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>The night does not darken what is on the screen layer.</source>
        <translation>La nuit n’assombrit pas ce qui est sur le calque de l’écran.</translation>
    </message>
    <message>
        <source>Two texture keys: dim, and lit.</source>
        <translation>Deux clés de texture&#xa0;: éteinte et allumée.</translation>
    </message>
    <message>
        <source>Puffs</source>
        <translation>Bouffées</translation>
    </message>
    <message>
        <source>How many each chimney has in the air at most.</source>
        <translation>Combien chaque cheminée en a au plus dans l’air.</translation>
    </message>
    <message>
        <source>Puff every</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Durée de vie</translation>
    </message>
    <message>
        <source>How long a puff lasts.</source>
        <translation>La durée d’une bouffée.</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Montée</translation>
    </message>
    <message>
        <source>How fast a puff climbs.</source>
        <translation>La vitesse à laquelle monte une bouffée.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>How fast the wind takes it.</source>
        <translation>La vitesse à laquelle le vent l’emporte.</translation>
    </message>
    <message>
        <source>Where it rises from on a backdrop of yours. The village has its own chimneys.</source>
        <translation>D’où elle s’élève sur votre propre fond. Le village a ses cheminées.</translation>
    </message>
    <message>
        <source>The texture keys of a puff, from new to old.</source>
        <translation>Les clés de texture d’une bouffée, de la plus jeune à la plus vieille.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Obscurité</translation>
    </message>
    <message>
        <source>How much of its colour a light adds to what it lights.</source>
        <translation>La part de sa couleur qu’une lumière ajoute à ce qu’elle éclaire.</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Aplatissement</translation>
    </message>
    <message>
        <source>A light&apos;s height over its width.</source>
        <translation>La hauteur d’une lumière divisée par sa largeur.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>How far the light reaches.</source>
        <translation>Jusqu’où porte la lumière.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>How much of the dark it takes away.</source>
        <translation>La part d’obscurité qu’elle enlève.</translation>
    </message>
    <message>
        <source>The share by which its radius wobbles.</source>
        <translation>La part dont son rayon oscille.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Allumée</translation>
    </message>
    <message>
        <source>A light that is off is kept, but not drawn.</source>
        <translation>Une lumière éteinte est conservée, mais pas dessinée.</translation>
    </message>
    <message>
        <source>How much of its world the game shows at once. A larger backdrop is a map.</source>
        <translation>La part de son monde que le jeu montre à la fois. Un fond plus grand est une carte.</translation>
    </message>
    <message>
        <source>View&apos;s width</source>
        <translation>Largeur de la vue</translation>
    </message>
    <message>
        <source>View&apos;s height</source>
        <translation>Hauteur de la vue</translation>
    </message>
    <message>
        <source>The texture keys that the particles take in turn.</source>
        <translation>Les clés de texture que les particules portent tour à tour.</translation>
    </message>
    <message>
        <source>Each particle picks its own between these two.</source>
        <translation>Chaque particule tire la sienne entre ces deux valeurs.</translation>
    </message>
    <message>
        <source>How the particles move.</source>
        <translation>La façon dont les particules se déplacent.</translation>
    </message>
    <message>
        <source>The average time between puffs.</source>
        <translation>Le temps habituel entre deux bouffées.</translation>
    </message>
    <message>
        <source>Chimneys</source>
        <translation>Cheminées</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>That can never happen: no time of day fits.</source>
        <translation>Cela ne peut jamais arriver&#xa0;: aucune heure ne convient.</translation>
    </message>
    <message>
        <source>That can never happen: &apos;%1&apos; is at most %2 strong here.</source>
        <translation>Cela ne peut jamais arriver&#xa0;: l’intensité de «&#xa0;%1&#xa0;» ne dépasse pas %2 ici.</translation>
    </message>
    <message>
        <source>That can never happen: there is no &apos;%1&apos; here, only %2.</source>
        <translation>Cela ne peut jamais arriver&#xa0;: il n’y a pas de «&#xa0;%1&#xa0;» ici, seulement %2.</translation>
    </message>
    <message>
        <source>It holds now, for another %1.</source>
        <translation>C’est le cas maintenant, pour encore %1.</translation>
    </message>
    <message>
        <source>Next in %1, at %2, for %3.</source>
        <translation>Prochaine fois dans %1, à %2, pendant %3.</translation>
    </message>
    <message>
        <source>It holds for %1 of the next %2.</source>
        <translation>Cela représente %1 du temps, sur %2 à venir.</translation>
    </message>
    <message>
        <source>It does not come again in that time.</source>
        <translation>Cela ne revient pas dans ce délai.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>There is no DayClock in this file, so the time of day is the real sun&apos;s and not the game&apos;s. Add the clock&apos;s file under Village &gt; Further scripts.</source>
        <translation>Il n’y a pas de DayClock dans ce fichier, donc l’heure est celle du vrai soleil et non celle du jeu. Ajoutez le fichier de l’horloge sous Village &gt; Autres scripts.</translation>
    </message>
    <message>
        <source>That happens at no known time. Some weather events wait for a train, the player, a script or a condition, and may still bring it.</source>
        <translation>Cela n’arrive à aucune heure connue. Certains événements météo attendent un train, le joueur, un script ou une condition, et peuvent encore l’amener.</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>--hours takes a range such as 22:00..04:00.</source>
        <translation>--hours attend une plage telle que 22:00..04:00.</translation>
    </message>
    <message>
        <source>Say what to find: a kind of weather, --phase or --hours.</source>
        <translation>Indiquez quoi chercher&#xa0;: un type de temps, --phase ou --hours.</translation>
    </message>
    <message>
        <source>--above takes an intensity from 0 to 1.</source>
        <translation>--above attend une intensité de 0 à 1.</translation>
    </message>
    <message>
        <source>--at takes Unix milliseconds or an ISO 8601 time.</source>
        <translation>--at attend des millisecondes Unix ou une date ISO 8601.</translation>
    </message>
    <message>
        <source>That holds all the time, for %1 either way.</source>
        <translation>C’est vrai tout le temps, sur %1 dans les deux sens.</translation>
    </message>
    <message>
        <source>not within %1</source>
        <translation>rien en %1</translation>
    </message>
    <message>
        <source>previous</source>
        <translation>précédent</translation>
    </message>
    <message>
        <source>now</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>next</source>
        <translation>suivant</translation>
    </message>
    <message>
        <source>%1 %2 of the next %3</source>
        <translation>%1 %2 sur %3 à venir</translation>
    </message>
    <message>
        <source>share</source>
        <translation>part</translation>
    </message>
    <message>
        <source>%1 (%2 game time), for %3</source>
        <translation>%1 (%2, heure du jeu), pendant %3</translation>
    </message>
</context>
<context>
    <name>Fixing</name>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>This fix changes %1, which other files may use too. Edit it?</source>
        <translation>Cette correction modifie %1, que d’autres fichiers peuvent aussi utiliser. Le modifier&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>This changes %n file(s), which others may use too. Edit them?</source>
        <translation>
            <numerusform>Cela modifie %n fichier, que d’autres peuvent aussi utiliser. Le modifier&#xa0;?</numerusform>
            <numerusform>Cela modifie %n fichiers, que d’autres peuvent aussi utiliser. Les modifier&#xa0;?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>MaSzyna scenery</source>
        <translation>Scène MaSzyna</translation>
    </message>
    <message>
        <source>Welkin project</source>
        <translation>Projet Welkin</translation>
    </message>
    <message>
        <source>1681-engine TypeScript</source>
        <translation>TypeScript pour 1681-engine</translation>
    </message>
    <message>
        <source>Open77 weather configuration</source>
        <translation>Configuration météo Open77</translation>
    </message>
</context>
<context>
    <name>Frames</name>
    <message>
        <source>nested over %1 deep</source>
        <translation>imbriqué sur plus de %1 niveaux</translation>
    </message>
</context>
<context>
    <name>GlContext</name>
    <message>
        <source>OpenGL 3.3 is not available (EGL error 0x%1). On Debian, the packages libegl-mesa0 and libgl1-mesa-dri provide it.</source>
        <translation>OpenGL 3.3 n’est pas disponible (erreur EGL 0x%1). Sous Debian, les paquets libegl-mesa0 et libgl1-mesa-dri le fournissent.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available (Windows error 0x%1). Install the graphics card&apos;s own driver.</source>
        <translation>OpenGL 3.3 n’est pas disponible (erreur Windows 0x%1). Installez le pilote du fabricant de la carte graphique.</translation>
    </message>
</context>
<context>
    <name>GlError</name>
    <message>
        <source>A shader lacks its input %1.</source>
        <translation>Il manque l’entrée %1 à un shader.</translation>
    </message>
    <message>
        <source>OpenGL refused a shader: %1</source>
        <translation>OpenGL a refusé un shader&#xa0;: %1</translation>
    </message>
    <message>
        <source>The shader %1 is missing.</source>
        <translation>Le shader %1 est absent.</translation>
    </message>
    <message>
        <source>The graphics driver has run out of memory. Close other programs, or choose a smaller size.</source>
        <translation>Le pilote graphique manque de mémoire. Fermez d’autres programmes ou choisissez une taille plus petite.</translation>
    </message>
    <message>
        <source>The graphics driver was reset while it drew. Close other programs that use the graphics card, or update the driver.</source>
        <translation>Le pilote graphique a été réinitialisé pendant le dessin. Fermez les autres programmes qui utilisent la carte graphique ou mettez le pilote à jour.</translation>
    </message>
</context>
<context>
    <name>Golden</name>
    <message>
        <source>its folder cannot be made</source>
        <translation>son dossier ne peut pas être créé</translation>
    </message>
</context>
<context>
    <name>GoldenRun</name>
    <message>
        <source>No pictures are kept in %1 yet. Make them with --update.</source>
        <translation>Il n’y a pas encore d’images de référence dans %1. Créez-les avec --update.</translation>
    </message>
    <message>
        <source>%1: changed</source>
        <translation>%1&#xa0;: modifiée</translation>
    </message>
    <message>
        <source>%1: new</source>
        <translation>%1&#xa0;: nouvelle</translation>
    </message>
    <message>
        <source>%1: no longer in the file</source>
        <translation>%1&#xa0;: n’est plus dans le fichier</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) compared, and none has changed.</source>
        <translation>
            <numerusform>%n image comparée, sans changement.</numerusform>
            <numerusform>%n images comparées, sans changement.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) kept in %1.</source>
        <translation>
            <numerusform>%n image gardée dans %1.</numerusform>
            <numerusform>%n images gardées dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) not as kept.</source>
        <translation>
            <numerusform>%n image diffère de sa référence.</numerusform>
            <numerusform>%n images diffèrent de leur référence.</numerusform>
        </translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Voir %1.</translation>
    </message>
    <message>
        <source>If that was meant, run this again with --update.</source>
        <translation>Si c’est voulu, relancez avec --update.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>%1 via %2</source>
        <translation>%1 via %2</translation>
    </message>
    <message>
        <source>This server keeps no history. It takes a newer welkin-server, or on Open77 this version of welkin_companion and a server that has Open77.time.unix.</source>
        <translation>Ce serveur ne tient pas d’historique. Il faut un welkin-server plus récent ou, sur Open77, cette version de welkin_companion et un serveur qui a Open77.time.unix.</translation>
    </message>
    <message>
        <source>The server cannot read its history&apos;s files.</source>
        <translation>Le serveur ne peut pas lire les fichiers de son historique.</translation>
    </message>
    <message>
        <source>A search takes at most %1 words.</source>
        <translation>Une recherche prend au plus %1 mots.</translation>
    </message>
</context>
<context>
    <name>HistoryShelf</name>
    <message>
        <source>cannot write the history&apos;s file %1</source>
        <translation>impossible d’écrire le fichier d’historique %1</translation>
    </message>
    <message>
        <source>cannot write the history&apos;s file %1: %2</source>
        <translation>impossible d’écrire le fichier d’historique %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Identity</name>
    <message>
        <source>%1 holds no Ed25519 private key; `welkin keygen` makes one</source>
        <translation>%1 ne contient aucune clé privée Ed25519&#xa0;; `welkin keygen` en crée une</translation>
    </message>
    <message>
        <source>%1 exists already, and a key is never overwritten</source>
        <translation>%1 existe déjà, et une clé n’est jamais écrasée</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>impossible d’écrire %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Neither the reports nor the scenery give a date, so today&apos;s month and year are used.</source>
        <translation>Ni les messages ni la scène ne donnent de date&#xa0;; le mois et l’année en cours sont donc utilisés.</translation>
    </message>
    <message>
        <source>Pick one with --station.</source>
        <translation>Choisissez-en une avec --station.</translation>
    </message>
    <message>
        <source>--force replaces them.</source>
        <translation>--force les remplace.</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2: wrote the starting weather and %n key(s).</source>
        <translation>
            <numerusform>%1, le %2&#xa0;: écriture de la météo initiale et de %n clé.</numerusform>
            <numerusform>%1, le %2&#xa0;: écriture de la météo initiale et de %n clés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2: wrote %n key(s).</source>
        <translation>
            <numerusform>%1, le %2&#xa0;: écriture de %n clé.</numerusform>
            <numerusform>%1, le %2&#xa0;: écriture de %n clés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeyComparer</name>
    <message>
        <source>%1 after the start</source>
        <translation>%1 après le départ</translation>
    </message>
    <message>
        <source>at its time</source>
        <translation>à son heure</translation>
    </message>
    <message>
        <source>Key at %1</source>
        <translation>Clé à %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Événement %1</translation>
    </message>
    <message>
        <source>arrives at %1, not %2</source>
        <translation>arrive à %1, et non à %2</translation>
    </message>
    <message>
        <source>set off</source>
        <translation>déclenchement</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>délai</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>runs again after</source>
        <translation>se répète après</translation>
    </message>
    <message>
        <source>the change takes</source>
        <translation>le changement dure</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>à partir de %1</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>nébulosité</translation>
    </message>
    <message>
        <source>fog range</source>
        <translation>portée du brouillard</translation>
    </message>
    <message>
        <source>left as it is</source>
        <translation>sans modification</translation>
    </message>
    <message>
        <source>clouds</source>
        <translation>nuages</translation>
    </message>
    <message>
        <source>as at the start</source>
        <translation>comme au départ</translation>
    </message>
</context>
<context>
    <name>KeyDesk</name>
    <message>
        <source>Added the key of %1 (%2)</source>
        <translation>Clé de %1 ajoutée (%2)</translation>
    </message>
    <message>
        <source>role %1</source>
        <translation>rôle %1</translation>
    </message>
    <message>
        <source>buckets %1</source>
        <translation>buckets %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>jusqu’au %1</translation>
    </message>
    <message>
        <source>Revoked the key of %1</source>
        <translation>Clé de %1 révoquée</translation>
    </message>
    <message>
        <source>Changed the key of %1 (%2)</source>
        <translation>Clé de %1 modifiée (%2)</translation>
    </message>
    <message>
        <source>permissions %1</source>
        <translation>permissions %1</translation>
    </message>
</context>
<context>
    <name>KeyEditor</name>
    <message>
        <source>Add key</source>
        <translation>Ajouter une clé</translation>
    </message>
    <message>
        <source>Duplicate key</source>
        <translation>Dupliquer la clé</translation>
    </message>
    <message>
        <source>Move key</source>
        <translation>Déplacer la clé</translation>
    </message>
    <message>
        <source>Length of the change</source>
        <translation>Durée du changement</translation>
    </message>
    <message>
        <source>Keep the clouds as before</source>
        <translation>Garder les nuages comme avant</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Supprimer la clé</translation>
    </message>
</context>
<context>
    <name>KeyMarks</name>
    <message>
        <source>Start</source>
        <comment>of a scenery</comment>
        <translation>Début</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Double-click at an hour to change the weather then</source>
        <translation>Double-cliquez sur une heure pour y changer la météo</translation>
    </message>
</context>
<context>
    <name>KeyWording</name>
    <message>
        <source>%1 on day %2</source>
        <translation>%1, jour %2</translation>
    </message>
    <message>
        <source>%1, at once</source>
        <translation>%1, d’un coup</translation>
    </message>
    <message>
        <source>%1 to %2, over %3</source>
        <translation>de %1 à %2, en %3</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>d’un coup</translation>
    </message>
    <message>
        <source>Never runs</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>By a train</source>
        <translation>Par un train</translation>
    </message>
    <message>
        <source>By the player</source>
        <translation>Par le joueur</translation>
    </message>
    <message>
        <source>Near the camera</source>
        <translation>Près de la caméra</translation>
    </message>
    <message>
        <source>On a condition</source>
        <translation>Sous condition</translation>
    </message>
    <message>
        <source>By a script</source>
        <translation>Par un script</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>By a scenery</source>
        <translation>Par une scène</translation>
    </message>
    <message>
        <source>Its event runs by itself at %1.</source>
        <translation>Son événement s’exécute tout seul à %1.</translation>
    </message>
    <message>
        <source>A launcher sets its event off at %1.</source>
        <translation>Un déclencheur lance son événement à %1.</translation>
    </message>
    <message>
        <source>Another event sets it off at %1.</source>
        <translation>Un autre événement la déclenche à %1.</translation>
    </message>
    <message>
        <source>The game never runs it. The Problems panel says why.</source>
        <translation>Le jeu ne l’exécute jamais. Le panneau Problèmes dit pourquoi.</translation>
    </message>
    <message>
        <source>It runs again every %1.</source>
        <translation>Il se répète à intervalles de %1.</translation>
    </message>
    <message>
        <source>While it is selected, you see what it would do at the playhead.</source>
        <translation>Tant qu’il est sélectionné, vous voyez ce qu’il ferait à l’heure affichée.</translation>
    </message>
</context>
<context>
    <name>Keygen</name>
    <message>
        <source>cannot print the public key, so no key was made</source>
        <translation>impossible d’afficher la clé publique, donc aucune clé n’a été créée</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>`buckets` is not a list of bucket numbers</source>
        <translation>`buckets` n’est pas une liste de numéros de bucket</translation>
    </message>
    <message>
        <source>`until` is not a time such as 2027-03-01T18:00:00Z</source>
        <translation>`until` n’est pas une date telle que 2027-03-01T18:00:00Z</translation>
    </message>
    <message>
        <source>A message has `add` or `revoke`, not both</source>
        <translation>Un message contient `add` ou `revoke`, pas les deux</translation>
    </message>
    <message>
        <source>`%1` is not understood</source>
        <translation>`%1` n’est pas compris</translation>
    </message>
</context>
<context>
    <name>Lane</name>
    <message>
        <source>Zoom in to tell the days apart.</source>
        <translation>Zoomez pour distinguer les jours.</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Heure du jeu</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Sun, moon</source>
        <translation>Soleil, Lune</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>%1 at %2, night %3</source>
        <translation>%1 à %2, nuit %3</translation>
    </message>
    <message>
        <source>sun %1°, moon %2°, %3% lit</source>
        <translation>Soleil %1°, Lune %2°, éclairée à %3&#xa0;%</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, at %2 UTC</source>
        <translation>%1, soit %2 UTC</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 le %2</translation>
    </message>
    <message>
        <source>dawn</source>
        <translation>aube</translation>
    </message>
    <message>
        <source>dusk</source>
        <translation>crépuscule</translation>
    </message>
    <message>
        <source>day</source>
        <translation>jour</translation>
    </message>
    <message>
        <source>night</source>
        <translation>nuit</translation>
    </message>
    <message>
        <source>Typical run</source>
        <translation>Déroulé typique</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, as its speakers write it.</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>LineWriter</name>
    <message numerus="yes">
        <source>(%n line(s) left out, as nobody read them)
</source>
        <translation>
            <numerusform>(%n ligne omise, faute de lecteur)
</numerusform>
            <numerusform>(%n lignes omises, faute de lecteur)
</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>weather pinned</source>
        <translation>météo épinglée</translation>
    </message>
    <message>
        <source>random weather</source>
        <translation>météo aléatoire</translation>
    </message>
    <message>
        <source>That needs the permission %1.</source>
        <translation>Il faut pour cela la permission %1.</translation>
    </message>
    <message>
        <source>Write it as: %1</source>
        <translation>Écrivez-la ainsi&#xa0;: %1</translation>
    </message>
    <message>
        <source>A transition lasts from 0 to 300 seconds.</source>
        <translation>Une transition dure de 0 à 300 secondes.</translation>
    </message>
    <message>
        <source>The server has no such preset.</source>
        <translation>Le serveur n’a pas ce préréglage.</translation>
    </message>
    <message>
        <source>The server&apos;s weather authority is not running.</source>
        <translation>L’autorité météo du serveur est arrêtée.</translation>
    </message>
    <message>
        <source>A bucket is a whole number from 0 to 4294967295.</source>
        <translation>Un bucket est un entier de 0 à 4294967295.</translation>
    </message>
    <message>
        <source>A rate is a number from 0 to 120.</source>
        <translation>Une cadence est un nombre de 0 à 120.</translation>
    </message>
    <message>
        <source>The server has no such command.</source>
        <translation>Le serveur n’a pas cette commande.</translation>
    </message>
    <message>
        <source>Write a time from 00:00 to 23:59, with or without seconds.</source>
        <translation>Écrivez une heure de 00:00 à 23:59, avec ou sans secondes.</translation>
    </message>
    <message>
        <source>Not done: too much was asked of the server at once.</source>
        <translation>Non exécuté&#xa0;: le serveur a reçu trop de demandes à la fois.</translation>
    </message>
    <message>
        <source>The resource stopped before its command had finished.</source>
        <translation>La ressource s’est arrêtée avant la fin de sa commande.</translation>
    </message>
    <message>
        <source>The server has no such resource.</source>
        <translation>Le serveur n’a pas cette ressource.</translation>
    </message>
    <message>
        <source>There is no simulated player, since no client script is running.</source>
        <translation>Il n’y a pas de joueur simulé, car aucun script client ne tourne.</translation>
    </message>
    <message>
        <source>Not sent: welkin_companion does not answer. Most likely it is missing from resources.load.</source>
        <translation>Non envoyé&#xa0;: welkin_companion ne répond pas. Il manque sans doute dans resources.load.</translation>
    </message>
    <message>
        <source>No answer came, so the change may or may not have been made. If none ever comes, check resources.load.</source>
        <translation>Aucune réponse&#xa0;: le changement a peut-être eu lieu, peut-être pas. S’il n’en vient jamais, vérifiez resources.load.</translation>
    </message>
    <message>
        <source>Not sent: that could be read as more than one command.</source>
        <translation>Non envoyé&#xa0;: cela pourrait être lu comme plusieurs commandes.</translation>
    </message>
    <message>
        <source>Not sent: the server is not attached.</source>
        <translation>Non envoyé&#xa0;: le serveur n’est pas connecté.</translation>
    </message>
    <message>
        <source>No answer came. The change may or may not have been made.</source>
        <translation>Aucune réponse. Le changement a peut-être eu lieu, peut-être pas.</translation>
    </message>
    <message>
        <source>Done, but the server cannot write its state file: a restart would lose it.</source>
        <translation>C’est fait, mais le serveur ne peut pas écrire son fichier d’état&#xa0;: un redémarrage le ferait perdre.</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>Nouvel essai…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>en tant que %1</translation>
    </message>
    <message>
        <source>round trip %1 ms</source>
        <translation>aller-retour %1 ms</translation>
    </message>
    <message>
        <source>scheduler</source>
        <translation>planificateur</translation>
    </message>
    <message>
        <source>console</source>
        <translation>console</translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation>cadence %1</translation>
    </message>
    <message>
        <source>clock frozen</source>
        <translation>horloge figée</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n observateur</numerusform>
            <numerusform>%n observateurs</numerusform>
        </translation>
    </message>
    <message>
        <source>The command&apos;s script has failed. The log has its error.</source>
        <translation>Le script de la commande a échoué. Son erreur figure dans le journal.</translation>
    </message>
    <message>
        <source>Last known: the connection is lost</source>
        <translation>Dernier état connu&#xa0;: connexion perdue</translation>
    </message>
    <message>
        <source>new weather in %1 min</source>
        <translation>autre météo dans %1 min</translation>
    </message>
    <message>
        <source>new weather in %1 s</source>
        <translation>autre météo dans %1 s</translation>
    </message>
    <message>
        <source>The server has no such scene.</source>
        <translation>Le serveur n’a pas ce scénario.</translation>
    </message>
    <message>
        <source>No bucket has that name.</source>
        <translation>Aucun bucket ne porte ce nom.</translation>
    </message>
    <message>
        <source>That is too short or too long.</source>
        <translation>C’est trop court ou trop long.</translation>
    </message>
    <message>
        <source>The plan is full. Remove something first.</source>
        <translation>Le plan est plein. Supprimez d’abord quelque chose.</translation>
    </message>
    <message>
        <source>64 buckets have their own weather already. Return one to Default first.</source>
        <translation>64 buckets ont déjà leur propre météo. Remettez-en d’abord un par défaut.</translation>
    </message>
    <message>
        <source>That bucket has no weather of its own.</source>
        <translation>Ce bucket n’a pas sa propre météo.</translation>
    </message>
    <message>
        <source>Another bucket has that name.</source>
        <translation>Un autre bucket porte ce nom.</translation>
    </message>
    <message>
        <source>A rule applies that scene. Change or remove the rule first.</source>
        <translation>Une règle applique ce scénario. Modifiez ou supprimez d’abord la règle.</translation>
    </message>
    <message>
        <source>The server has no such rule. Someone may have just changed it.</source>
        <translation>Le serveur n’a pas cette règle. Quelqu’un vient peut-être de la modifier.</translation>
    </message>
    <message>
        <source>That rule is not running.</source>
        <translation>Cette règle n’est pas en cours.</translation>
    </message>
    <message>
        <source>The server does not know that time zone.</source>
        <translation>Le serveur ne connaît pas ce fuseau horaire.</translation>
    </message>
    <message>
        <source>That time is over.</source>
        <translation>Ce moment est passé.</translation>
    </message>
    <message>
        <source>That bucket has no forecast.</source>
        <translation>Ce bucket n’a pas de prévision.</translation>
    </message>
    <message>
        <source>Not done: the server cannot store its plan.</source>
        <translation>Non effectué&#xa0;: le serveur ne peut pas enregistrer son plan.</translation>
    </message>
    <message>
        <source>Open77 does that only for Default, not for a bucket.</source>
        <translation>Open77 ne le fait que pour la météo par défaut, pas pour un bucket.</translation>
    </message>
    <message>
        <source>follows the forecast</source>
        <translation>suit la prévision</translation>
    </message>
    <message>
        <source>Goes back at %1 real time</source>
        <translation>Retour&#xa0;: %1, heure réelle</translation>
    </message>
    <message>
        <source>The server does not take that value.</source>
        <translation>Le serveur n’accepte pas cette valeur.</translation>
    </message>
    <message>
        <source>Write days as fri, sat,sun, mon-fri or daily, or a date that is near as YYYY-MM-DD.</source>
        <translation>Écrivez les jours comme fri, sat,sun, mon-fri ou daily, ou une date proche comme AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>That cannot be made to last for a time.</source>
        <translation>Cela ne peut pas être limité dans le temps.</translation>
    </message>
    <message>
        <source>The forecast has no such step.</source>
        <translation>La prévision n’a pas cette étape.</translation>
    </message>
    <message>
        <source>That tells neither the wind nor the sky, as a METAR does.</source>
        <translation>Cela ne donne ni le vent ni le ciel, comme le fait un METAR.</translation>
    </message>
    <message>
        <source>That command takes no bucket.</source>
        <translation>Cette commande ne prend pas de bucket.</translation>
    </message>
</context>
<context>
    <name>Looks</name>
    <message>
        <source>Fair</source>
        <translation>Beau temps</translation>
    </message>
    <message>
        <source>Small heaps of cumulus in clean air.</source>
        <translation>De petits cumulus dans un air limpide.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Ciel dégagé</translation>
    </message>
    <message>
        <source>Deep blue, with a few high wisps.</source>
        <translation>Un bleu profond, avec quelques filaments élevés.</translation>
    </message>
    <message>
        <source>Mares&apos; tails</source>
        <translation>Queues de cheval</translation>
    </message>
    <message>
        <source>Streaks of cirrus on a strong high wind.</source>
        <translation>Des traînées de cirrus dans un fort vent d’altitude.</translation>
    </message>
    <message>
        <source>Mackerel sky</source>
        <translation>Ciel pommelé</translation>
    </message>
    <message>
        <source>Ripples of small clouds, at their best in a low sun.</source>
        <translation>Des rides de petits nuages, superbes sous un soleil bas.</translation>
    </message>
    <message>
        <source>Summer evening</source>
        <translation>Soir d’été</translation>
    </message>
    <message>
        <source>Cumulus under cirrus, which catch the colours of sunset.</source>
        <translation>Des cumulus sous des cirrus, qui prennent les couleurs du couchant.</translation>
    </message>
    <message>
        <source>Heat haze</source>
        <translation>Brume de chaleur</translation>
    </message>
    <message>
        <source>Hot, still air that pales the distance.</source>
        <translation>Un air chaud et calme, qui pâlit les lointains.</translation>
    </message>
    <message>
        <source>Building clouds</source>
        <translation>Nuages bourgeonnants</translation>
    </message>
    <message>
        <source>Cumulus grows into towers on a warm day.</source>
        <translation>Par une journée chaude, les cumulus montent en tours.</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Nuageux</translation>
    </message>
    <message>
        <source>Cumulus under a broken layer, with a little blue.</source>
        <translation>Des cumulus sous une couche fragmentée, avec un peu de bleu.</translation>
    </message>
    <message>
        <source>Sunbeams</source>
        <translation>Rayons de soleil</translation>
    </message>
    <message>
        <source>Shafts of light fall through gaps into hazy air.</source>
        <translation>Des rais de lumière tombent par les trouées dans un air brumeux.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Halo</translation>
    </message>
    <message>
        <source>A milky veil rings the sun, hours ahead of a warm front.</source>
        <translation>Un voile laiteux cerne le soleil, des heures avant un front chaud.</translation>
    </message>
    <message>
        <source>Heavy clouds</source>
        <translation>Nuages lourds</translation>
    </message>
    <message>
        <source>Dark rolls of cloud that threaten rain.</source>
        <translation>De sombres rouleaux de nuages qui annoncent la pluie.</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>A closed grey deck, dry and without shadows.</source>
        <translation>Une couche grise continue, sans pluie ni ombres.</translation>
    </message>
    <message>
        <source>Drizzle</source>
        <translation>Bruine</translation>
    </message>
    <message>
        <source>Fine rain from low stratus that hides the hills.</source>
        <translation>Une pluie fine sous un stratus bas qui cache les collines.</translation>
    </message>
    <message>
        <source>Showers</source>
        <translation>Averses</translation>
    </message>
    <message>
        <source>Sunshine and rain from tall clouds, behind a cold front.</source>
        <translation>Du soleil et de la pluie sous de hauts nuages, derrière un front froid.</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>Steady rain from a thick sheet, with ragged clouds below.</source>
        <translation>Une pluie continue sous une couche épaisse, avec des lambeaux de nuages.</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>Coup de vent</translation>
    </message>
    <message>
        <source>Low clouds race by, and the rain comes sideways.</source>
        <translation>Les nuages bas filent, et la pluie tombe de biais.</translation>
    </message>
    <message>
        <source>Distant storm</source>
        <translation>Orage lointain</translation>
    </message>
    <message>
        <source>Anvils stand on the horizon, and here it is still dry.</source>
        <translation>Des enclumes se dressent à l’horizon, et ici il fait encore sec.</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Orage</translation>
    </message>
    <message>
        <source>A downpour under the dark base of a storm cloud.</source>
        <translation>Une pluie battante sous la base sombre d’un nuage d’orage.</translation>
    </message>
    <message>
        <source>Valley fog at dawn</source>
        <translation>Brouillard de vallée à l’aube</translation>
    </message>
    <message>
        <source>Shallow fog fills the low ground under a bright sky.</source>
        <translation>Un brouillard mince emplit les fonds sous un ciel lumineux.</translation>
    </message>
    <message>
        <source>Morning mist</source>
        <translation>Brume matinale</translation>
    </message>
    <message>
        <source>Thin banks of mist that glow against the sun.</source>
        <translation>De minces bancs de brume qui luisent à contre-jour.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>Thick fog, in which the sun is only a glow.</source>
        <translation>Un brouillard épais, où le soleil n’est qu’une lueur.</translation>
    </message>
    <message>
        <source>Snow showers</source>
        <translation>Averses de neige</translation>
    </message>
    <message>
        <source>Flurries and sunshine in cold, clear air.</source>
        <translation>Des flocons et du soleil dans un air froid et limpide.</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>Chute de neige</translation>
    </message>
    <message>
        <source>Steady snow in a light wind.</source>
        <translation>Une neige continue par vent faible.</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Blizzard</translation>
    </message>
    <message>
        <source>Driving snow in a hard frost. Little is seen ahead.</source>
        <translation>Une neige cinglante par grand froid. On ne voit presque rien.</translation>
    </message>
    <message>
        <source>Smog</source>
        <translation>Smog</translation>
    </message>
    <message>
        <source>Still air under a brown haze.</source>
        <translation>Un air calme sous un voile brunâtre.</translation>
    </message>
    <message>
        <source>Sandstorm</source>
        <translation>Tempête de sable</translation>
    </message>
    <message>
        <source>A wall of orange dust on a strong wind.</source>
        <translation>Un mur de poussière orange poussé par un vent fort.</translation>
    </message>
    <message>
        <source>Your looks</source>
        <translation>Vos aspects</translation>
    </message>
    <message>
        <source>Fine weather</source>
        <translation>Beau temps</translation>
    </message>
    <message>
        <source>Clouded skies</source>
        <translation>Ciels nuageux</translation>
    </message>
    <message>
        <source>Rain and storms</source>
        <translation>Pluie et orages</translation>
    </message>
    <message>
        <source>Fog and snow</source>
        <translation>Brouillard et neige</translation>
    </message>
    <message>
        <source>Coloured haze, for presets</source>
        <translation>Brume colorée, pour les préréglages</translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>the end of the file</source>
        <translation>la fin du fichier</translation>
    </message>
    <message>
        <source>%1 needs text in quotes here.</source>
        <translation>%1 demande ici un texte entre guillemets.</translation>
    </message>
    <message>
        <source>Open77 overlooks a directive that ends in a semicolon.</source>
        <translation>Open77 ne voit pas une directive qui finit par un point-virgule.</translation>
    </message>
    <message>
        <source>A manifest is read, not run, so it can hold only directives such as server_script &quot;main.lua&quot;. “%1” does not fit there.</source>
        <translation>Un manifeste est lu, non exécuté, et ne peut donc contenir que des directives telles que server_script &quot;main.lua&quot;. «&#xa0;%1&#xa0;» n’y a pas sa place.</translation>
    </message>
    <message>
        <source>Open77 needs each directive on a line of its own.</source>
        <translation>Open77 demande chaque directive sur sa propre ligne.</translation>
    </message>
    <message>
        <source>Open77 reads only text in quotes, not in [[ ]].</source>
        <translation>Open77 ne lit que le texte entre guillemets, pas entre [[ ]].</translation>
    </message>
    <message>
        <source>%1 needs true or false here.</source>
        <translation>%1 demande true ou false ici.</translation>
    </message>
    <message>
        <source>%1 needs text in quotes here, or a list of such texts with commas between them.</source>
        <translation>%1 demande ici un texte entre guillemets, ou une liste de tels textes séparés par des virgules.</translation>
    </message>
    <message>
        <source>Open77 has no directive %1.</source>
        <translation>Open77 n’a pas de directive %1.</translation>
    </message>
</context>
<context>
    <name>ManifestChecks</name>
    <message>
        <source>Open77 needs the line resource &quot;%1&quot;.</source>
        <translation>Open77 demande la ligne resource &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Open77 refuses this name. It needs 3 to 64 small letters, digits or underscores, with a letter first.</source>
        <translation>Open77 refuse ce nom. Il faut de 3 à 64 minuscules, chiffres ou tirets bas, avec une lettre en premier.</translation>
    </message>
    <message>
        <source>Open77 refuses a resource whose name is not that of its folder, %1.</source>
        <translation>Open77 refuse une ressource dont le nom n’est pas celui de son dossier, %1.</translation>
    </message>
    <message>
        <source>Open77 would wait for its console&apos;s ensure command. Welkin starts it at once.</source>
        <translation>Open77 attendrait la commande ensure de sa console. Welkin lance la ressource aussitôt.</translation>
    </message>
    <message>
        <source>Open77 refuses a resource without scripts or files.</source>
        <translation>Open77 refuse une ressource sans scripts ni fichiers.</translation>
    </message>
    <message>
        <source>Open77 refuses the dependency “%1”. Write it like &quot;name &gt;=1.0.0&quot;.</source>
        <translation>Open77 refuse la dépendance «&#xa0;%1&#xa0;». Écrivez-la sous la forme &quot;name &gt;=1.0.0&quot;.</translation>
    </message>
    <message>
        <source>Open77 refuses the resource, since “%1” matches no file in it.</source>
        <translation>Open77 refuse la ressource, car «&#xa0;%1&#xa0;» n’y correspond à aucun fichier.</translation>
    </message>
    <message>
        <source>Open77 cannot open “%1” unless web_files names it.</source>
        <translation>Open77 ne peut ouvrir «&#xa0;%1&#xa0;» que si web_files le mentionne.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
</context>
<context>
    <name>MetricsListener</name>
    <message>
        <source>cannot serve the metrics on %1, port %2</source>
        <translation>impossible de servir les métriques sur %1, port %2</translation>
    </message>
</context>
<context>
    <name>MomentComparer</name>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>time</source>
        <translation>heure</translation>
    </message>
    <message>
        <source>seen from another site</source>
        <translation>vu d’un autre site</translation>
    </message>
    <message>
        <source>Tracks and terrain</source>
        <translation>Voies et terrain</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modification</translation>
    </message>
    <message>
        <source>Day clock</source>
        <translation>Horloge du jour</translation>
    </message>
    <message>
        <source>game time</source>
        <translation>heure du jeu</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>couleur</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>force</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>the lamps have changed</source>
        <translation>les lampes ont changé</translation>
    </message>
    <message>
        <source>other effects are on, or are fed otherwise</source>
        <translation>d’autres effets sont actifs, ou suivent autrement l’horloge</translation>
    </message>
</context>
<context>
    <name>NoteComparer</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>the picture %1 is missing on a side</source>
        <translation>l’image %1 manque d’un côté</translation>
    </message>
    <message>
        <source>the picture %1 has changed</source>
        <translation>l’image %1 a changé</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>Signet %1</translation>
    </message>
    <message>
        <source>note</source>
        <translation>note</translation>
    </message>
    <message>
        <source>shows another Moment</source>
        <translation>montre un autre Moment</translation>
    </message>
</context>
<context>
    <name>ObjectComparer</name>
    <message>
        <source>Effect %1</source>
        <translation>Effet %1</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>Lampe %1</translation>
    </message>
    <message>
        <source>Day clock</source>
        <translation>Horloge du jour</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>partout</translation>
    </message>
    <message>
        <source>place</source>
        <translation>lieu</translation>
    </message>
    <message>
        <source>prefix of its textures</source>
        <translation>préfixe de ses textures</translation>
    </message>
</context>
<context>
    <name>OffscreenSky</name>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>Les côtés d’une image doivent mesurer de 1 à %1 pixels.</translation>
    </message>
</context>
<context>
    <name>OpenDocument</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Serve a world&apos;s time and weather. Console commands are read from standard input.</source>
        <translation>Servir l’heure et la météo d’un monde. Les commandes de console sont lues sur l’entrée standard.</translation>
    </message>
    <message>
        <source>A config.lua or a .welkin file, reloaded when it is saved</source>
        <translation>Un config.lua ou un fichier .welkin, rechargé à chaque enregistrement</translation>
    </message>
    <message>
        <source>By default %1. Port 0 picks a free one</source>
        <translation>Par défaut %1. Le port 0 en choisit un libre</translation>
    </message>
    <message>
        <source>Who may change what. Without it, only the console may</source>
        <translation>Qui peut changer quoi. Sans ce fichier, seule la console le peut</translation>
    </message>
    <message>
        <source>Run this Lua resource, again whenever it is saved. May be repeated</source>
        <translation>Exécuter cette ressource Lua, puis à chaque enregistrement. Répétable</translation>
    </message>
    <message>
        <source>A PEM certificate for TLS, which any address but loopback needs</source>
        <translation>Un certificat PEM pour TLS, requis pour toute adresse hors boucle locale</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key</source>
        <translation>La clé privée du certificat</translation>
    </message>
    <message>
        <source>Admit browser pages from here. May be repeated</source>
        <translation>Admettre les pages de navigateur de cette origine. Répétable</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>--%1 is empty</source>
        <translation>--%1 est vide</translation>
    </message>
    <message>
        <source>give one FILE at most</source>
        <translation>donnez au plus un FILE</translation>
    </message>
    <message>
        <source>--cert and --key go together</source>
        <translation>--cert et --key vont ensemble</translation>
    </message>
    <message>
        <source>--seed takes a whole number</source>
        <translation>--seed attend un entier</translation>
    </message>
    <message>
        <source>Serve /healthz and /metrics here, over plain HTTP</source>
        <translation>Servir ici /healthz et /metrics, en HTTP simple</translation>
    </message>
    <message>
        <source>--%1 takes an IP address and a port, such as %2</source>
        <translation>--%1 attend une adresse IP et un port, par exemple %2</translation>
    </message>
    <message>
        <source>Pick the same random weather at each start</source>
        <translation>Tirer la même météo à chaque démarrage</translation>
    </message>
    <message>
        <source>Keep every bucket&apos;s time and weather here, from one start to the next</source>
        <translation>Conserver ici l’heure et la météo de chaque bucket, d’un démarrage à l’autre</translation>
    </message>
</context>
<context>
    <name>Pane</name>
    <message>
        <source>About this picture</source>
        <translation>À propos de cette image</translation>
    </message>
</context>
<context>
    <name>Password</name>
    <message>
        <source>No password was given, and %1 holds none to try.</source>
        <translation>Aucun mot de passe n’a été donné, et %1 n’en contient pas à essayer.</translation>
    </message>
    <message>
        <source>An RCON password has 16 to 1024 characters, so that one was not tried.</source>
        <translation>Un mot de passe RCON compte de 16 à 1024 caractères&#xa0;: celui-ci n’a pas été essayé.</translation>
    </message>
</context>
<context>
    <name>PlanReader</name>
    <message>
        <source>A Moment fixes its own time and weather. Only its size, quality and camera can be changed.</source>
        <translation>Un Moment fixe son heure et sa météo. Seules sa taille, sa qualité et sa caméra peuvent changer.</translation>
    </message>
    <message>
        <source>--tile picks a picture of a saved sheet.</source>
        <translation>--tile choisit une image d’une planche enregistrée.</translation>
    </message>
    <message>
        <source>--frames takes 1 to %1.</source>
        <translation>--frames attend une valeur de 1 à %1.</translation>
    </message>
    <message>
        <source>The output&apos;s extension must name a picture format, such as .png, .jpg or .ppm.</source>
        <translation>L’extension de sortie doit désigner un format d’image, tel que .png, .jpg ou .ppm.</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, each from 1 to %1.</source>
        <translation>--size attend LARGEURxHAUTEUR, chacune de 1 à %1.</translation>
    </message>
    <message>
        <source>--date takes a date as YYYY-MM-DD.</source>
        <translation>--date attend une date de la forme AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>--at takes Unix milliseconds or an ISO 8601 time.</source>
        <translation>--at attend des millisecondes Unix ou une date ISO 8601.</translation>
    </message>
    <message>
        <source>--time takes HH:MM[:SS], or two of them around &apos;..&apos;.</source>
        <translation>--time attend HH:MM[:SS], ou deux heures séparées par «&#xa0;..&#xa0;».</translation>
    </message>
    <message>
        <source>--look takes AZIMUTH,ALTITUDE in degrees, the altitude from -90 to 90.</source>
        <translation>--look attend AZIMUT,HAUTEUR en degrés, la hauteur de -90 à 90.</translation>
    </message>
    <message>
        <source>--ground gives a saved Moment its ground.</source>
        <translation>--ground donne son terrain à un Moment enregistré.</translation>
    </message>
    <message>
        <source>--camera takes X,Y,Z in metres, each within %1 km of the origin.</source>
        <translation>--camera attend X,Y,Z en mètres, chacun à %1 km au plus de l’origine.</translation>
    </message>
    <message>
        <source>With --frames, the output is a .webp, or its name has a %03d for the frame&apos;s number.</source>
        <translation>Avec --frames, la sortie est un .webp, ou son nom contient un %03d pour le numéro de l’image.</translation>
    </message>
    <message>
        <source>--fps takes 1 to %1, and an output that is one .webp.</source>
        <translation>--fps prend de 1 à %1, et demande un seul fichier .webp en sortie.</translation>
    </message>
    <message>
        <source>--intensity takes 0 to 1.</source>
        <translation>--intensity prend de 0 à 1.</translation>
    </message>
</context>
<context>
    <name>PlanWording</name>
    <message>
        <source>Every day</source>
        <translation>Chaque jour</translation>
    </message>
    <message>
        <source>Every %1</source>
        <extracomment>Days of the week.</extracomment>
        <translation>Chaque %1</translation>
    </message>
    <message>
        <source>the freeze</source>
        <translation>l’arrêt de l’horloge</translation>
    </message>
    <message>
        <source>the rate</source>
        <translation>la cadence</translation>
    </message>
    <message>
        <source>the game time</source>
        <translation>l’heure du jeu</translation>
    </message>
    <message>
        <source>the pin</source>
        <translation>l’épinglage</translation>
    </message>
    <message>
        <source>the weather</source>
        <translation>la météo</translation>
    </message>
    <message>
        <source>game time %1</source>
        <translation>heure du jeu %1</translation>
    </message>
    <message>
        <source>weather pinned</source>
        <translation>météo épinglée</translation>
    </message>
    <message>
        <source>random weather</source>
        <translation>météo aléatoire</translation>
    </message>
    <message>
        <source>clock frozen</source>
        <translation>horloge figée</translation>
    </message>
    <message>
        <source>clock running</source>
        <translation>horloge en marche</translation>
    </message>
    <message>
        <source>rate %L1</source>
        <translation>cadence %L1</translation>
    </message>
    <message>
        <source>For %1 from %2, then it goes back</source>
        <translation>Pendant %1 dès %2, puis retour</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>à partir de %1</translation>
    </message>
    <message>
        <source>from %1 for %2</source>
        <translation>dès %1 pendant %2</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>Until %1 real time: the forecast</source>
        <translation>Jusqu’à %1, heure réelle&#xa0;: la prévision</translation>
    </message>
    <message>
        <source>Until %1 real time: %2, set by %3</source>
        <translation>Jusqu’à %1, heure réelle&#xa0;: %2, par %3</translation>
    </message>
    <message>
        <source>Until %1 real time: %2, a rule by %3</source>
        <translation>Jusqu’à %1, heure réelle&#xa0;: %2, règle de %3</translation>
    </message>
    <message>
        <source>A person&apos;s weather wins until the next step.</source>
        <translation>La météo choisie à la main reste jusqu’à l’étape suivante.</translation>
    </message>
    <message>
        <source>A weather that you set lasts until the next step.</source>
        <translation>Votre météo durera jusqu’à l’étape suivante.</translation>
    </message>
    <message>
        <source>Then it goes back. What you change now stays.</source>
        <translation>Puis retour. Vos changements restent.</translation>
    </message>
    <message>
        <source>Changed since, and will stay so: %1.</source>
        <extracomment>Such as &quot;the weather&quot; and &quot;the pin&quot;.</extracomment>
        <translation>Modifié depuis, et restera&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A name begins with a letter, has up to %1 letters, digits, _, - and dots, and is not “default”.</source>
        <translation>Un nom commence par une lettre, compte jusqu’à %1 lettres, chiffres, _, - et points, et n’est pas «&#xa0;default&#xa0;».</translation>
    </message>
    <message>
        <source>It fails, and is tried again: %1</source>
        <translation>En échec, nouvel essai en cours&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PreferenceMenus</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>La&amp;ngue</translation>
    </message>
</context>
<context>
    <name>PresetComparer</name>
    <message>
        <source>the presets stand in another order</source>
        <translation>les préréglages sont dans un autre ordre</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Preset %1</source>
        <translation>Préréglage %1</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>%1 du temps</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>toutes les %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>the players&apos; world jumps</source>
        <translation>le monde des joueurs saute</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>the alias %1 stands for</source>
        <translation>l’alias %1 désigne</translation>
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
        <translation>Visibilité</translation>
    </message>
    <message>
        <source>How far away a dark object can still be told from the horizon.</source>
        <translation>La distance à laquelle un objet sombre se distingue encore de l’horizon.</translation>
    </message>
    <message>
        <source>Haze height</source>
        <translation>Hauteur de brume</translation>
    </message>
    <message>
        <source>The haze is 2.7 times thinner this much higher up: low for a mist, high for dust or smoke.</source>
        <translation>La brume est 2,7 fois moins dense à cette hauteur&#xa0;: faible pour une brume humide, élevée pour la poussière ou la fumée.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>How deep the fog lies on the ground. It fills the valleys too. At 0 there is none.</source>
        <translation>L’épaisseur du brouillard au sol. Il remplit aussi les vallées. À 0, il n’y en a pas.</translation>
    </message>
    <message>
        <source>The visibility inside the ground fog.</source>
        <translation>La visibilité dans le brouillard au sol.</translation>
    </message>
    <message>
        <source>Patchiness</source>
        <translation>Irrégularité</translation>
    </message>
    <message>
        <source>How much the ground fog breaks into banks.</source>
        <translation>L’irrégularité du brouillard au sol, de la nappe uniforme aux bancs isolés.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>With Auto it snows at 1 °C and below, and rains above.</source>
        <translation>En mode Auto, il neige à 1 °C et au-dessous, et il pleut au-dessus.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>How hard it rains or snows.</source>
        <translation>La force de la pluie ou de la neige.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Where the wind at the clouds blows from, clockwise from north.</source>
        <translation>D’où souffle le vent au niveau des nuages, depuis le nord dans le sens horaire.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The wind at the clouds. Higher layers move faster still.</source>
        <translation>Le vent au niveau des nuages. Les couches plus hautes vont plus vite encore.</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>The air temperature.</source>
        <translation>La température de l’air.</translation>
    </message>
    <message>
        <source> °C</source>
        <translation> °C</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Altitude du sol</translation>
    </message>
    <message>
        <source>The world height that clouds and fog count from. Without it, the game takes the ground below the starting camera.</source>
        <translation>L’altitude du monde à partir de laquelle se comptent nuages et brouillard. À défaut, le jeu prend le sol sous la caméra de départ.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Each number arranges the same clouds in another way.</source>
        <translation>Chaque nombre dispose autrement les mêmes nuages.</translation>
    </message>
    <message>
        <source>Fog thickness</source>
        <translation>Épaisseur du brouillard</translation>
    </message>
    <message>
        <source>Visibility in fog</source>
        <translation>Visibilité dans le brouillard</translation>
    </message>
    <message>
        <source>Kind of precipitation</source>
        <translation>Type de précipitations</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>Précipitations</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>Direction du vent</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Vitesse du vent</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Nébulosité</translation>
    </message>
    <message>
        <source>Up to 1, how cloudy it is. Above 1, how hard it rains or snows.</source>
        <translation>Jusqu’à 1, la couverture du ciel. Au-delà, la force de la pluie ou de la neige.</translation>
    </message>
    <message>
        <source>The game&apos;s older measure of fog. Under a clear sky the visibility is 2.5 times this.</source>
        <translation>L’ancienne mesure du brouillard dans le jeu. Par ciel clair, la visibilité en vaut 2,5 fois.</translation>
    </message>
</context>
<context>
    <name>RealDayWording</name>
    <message>
        <source>%1 +%2 d</source>
        <translation>%1 +%2 j</translation>
    </message>
    <message>
        <source>%1 −%2 d</source>
        <translation>%1 −%2 j</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>From then on</source>
        <translation>Dès lors</translation>
    </message>
    <message>
        <source>Gradually</source>
        <translation>Peu à peu</translation>
    </message>
    <message>
        <source>At times, %1%</source>
        <translation>Par moments, %1&#xa0;%</translation>
    </message>
    <message>
        <source>At times</source>
        <translation>Par moments</translation>
    </message>
    <message>
        <source>Perhaps, %1%</source>
        <translation>Peut-être, %1&#xa0;%</translation>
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
        <translation>Invisibles</translation>
    </message>
    <message>
        <source>None</source>
        <comment>clouds</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>%1, %2/8</source>
        <translation>%1, %2/8</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Vent calme</translation>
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
        <translation>Trop tôt</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>Une clé</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Overruled</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Trop tard</translation>
    </message>
    <message>
        <source>At the hours that were reported</source>
        <translation>Aux heures des messages</translation>
    </message>
    <message>
        <source>%1 later than reported</source>
        <translation>%1 plus tard que dans les messages</translation>
    </message>
    <message>
        <source>%1 earlier than reported</source>
        <translation>%1 plus tôt que dans les messages</translation>
    </message>
    <message>
        <source>The starting weather, and no key.</source>
        <translation>La météo initiale, sans clé.</translation>
    </message>
    <message>
        <source>Nothing to write.</source>
        <translation>Rien à écrire.</translation>
    </message>
    <message numerus="yes">
        <source>The starting weather and %n key(s), up to %1.</source>
        <translation>
            <numerusform>La météo initiale et %n clé, jusqu’à %1.</numerusform>
            <numerusform>La météo initiale et %n clés, jusqu’à %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s), up to %1. The starting weather stays.</source>
        <translation>
            <numerusform>%n clé, jusqu’à %1. La météo initiale reste la même.</numerusform>
            <numerusform>%n clés, jusqu’à %1. La météo initiale reste la même.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>it is damaged</source>
        <translation>il est endommagé</translation>
    </message>
</context>
<context>
    <name>ReportExplainer</name>
    <message>
        <source>No low cloud, and visibility of 10 km or more</source>
        <translation>Pas de nuage bas, et visibilité de 10 km ou plus</translation>
    </message>
    <message>
        <source>Whole miles of the visibility</source>
        <translation>Milles entiers de la visibilité</translation>
    </message>
    <message>
        <source>Visibility of 10 km or more</source>
        <translation>Visibilité de 10 km ou plus</translation>
    </message>
    <message>
        <source>Visibility %1 m</source>
        <translation>Visibilité de %1 m</translation>
    </message>
    <message>
        <source>No cloud</source>
        <translation>Aucun nuage</translation>
    </message>
    <message>
        <source>Sky hidden by fog; one sees %1 m up into it</source>
        <translation>Ciel invisible dans le brouillard&#xa0;; visibilité verticale de %1 m</translation>
    </message>
    <message>
        <source>Temperature %1 °C</source>
        <translation>Température de %1 °C</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Vent calme</translation>
    </message>
    <message>
        <source>Wind of %1 m/s, from no steady direction</source>
        <translation>Vent de %1 m/s, de direction variable</translation>
    </message>
    <message>
        <source>Wind from %1° at %2 m/s, and half as fast again at the clouds</source>
        <translation>Vent du %1° à %2 m/s, et une fois et demie plus fort aux nuages</translation>
    </message>
    <message>
        <source>Cloud at an unreadable height</source>
        <translation>Nuages à une hauteur illisible</translation>
    </message>
    <message>
        <source>%1, a few (1 to 2 oktas), from %2 m</source>
        <translation>%1, peu nombreux (1 à 2 octas), base à %2 m</translation>
    </message>
    <message>
        <source>%1, scattered (3 to 4 oktas), from %2 m</source>
        <translation>%1, épars (3 à 4 octas), base à %2 m</translation>
    </message>
    <message>
        <source>%1, broken (5 to 7 oktas), from %2 m</source>
        <translation>%1, fragmentés (5 à 7 octas), base à %2 m</translation>
    </message>
    <message>
        <source>%1, overcast (8 oktas), from %2 m</source>
        <translation>%1, ciel couvert (8 octas), base à %2 m</translation>
    </message>
    <message>
        <source>%1: one layer more than the game draws</source>
        <translation>%1&#xa0;: une couche de plus que le jeu n’en dessine</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>pluie</translation>
    </message>
    <message>
        <source>unknown precipitation</source>
        <translation>précipitations inconnues</translation>
    </message>
    <message>
        <source>drizzle</source>
        <translation>bruine</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>neige</translation>
    </message>
    <message>
        <source>snow grains</source>
        <translation>neige en grains</translation>
    </message>
    <message>
        <source>ice pellets</source>
        <translation>granules de glace</translation>
    </message>
    <message>
        <source>ice crystals</source>
        <translation>cristaux de glace</translation>
    </message>
    <message>
        <source>small hail</source>
        <translation>grésil</translation>
    </message>
    <message>
        <source>hail</source>
        <translation>grêle</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>brouillard</translation>
    </message>
    <message>
        <source>shallow</source>
        <translation>mince</translation>
    </message>
    <message>
        <source>in patches</source>
        <translation>en bancs</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>partiel</translation>
    </message>
    <message>
        <source>mist</source>
        <translation>brume</translation>
    </message>
    <message>
        <source>haze</source>
        <translation>brume sèche</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>fumée</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>poussière</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sable</translation>
    </message>
    <message>
        <source>volcanic ash</source>
        <translation>cendres volcaniques</translation>
    </message>
    <message>
        <source>showers</source>
        <translation>averses</translation>
    </message>
    <message>
        <source>thunderstorm</source>
        <translation>orage</translation>
    </message>
    <message>
        <source>freezing</source>
        <translation>se congelant</translation>
    </message>
    <message>
        <source>drifting</source>
        <translation>chasse basse</translation>
    </message>
    <message>
        <source>blowing</source>
        <translation>chasse élevée</translation>
    </message>
    <message>
        <source>rain showers</source>
        <translation>averses de pluie</translation>
    </message>
    <message>
        <source>snow showers</source>
        <translation>averses de neige</translation>
    </message>
    <message>
        <source>thunderstorm with rain</source>
        <translation>orage avec pluie</translation>
    </message>
    <message>
        <source>freezing rain</source>
        <translation>pluie verglaçante</translation>
    </message>
    <message>
        <source>freezing drizzle</source>
        <translation>bruine verglaçante</translation>
    </message>
    <message>
        <source>freezing fog</source>
        <translation>brouillard givrant</translation>
    </message>
    <message>
        <source>shallow fog</source>
        <translation>brouillard mince</translation>
    </message>
    <message>
        <source>fog patches</source>
        <translation>bancs de brouillard</translation>
    </message>
    <message>
        <source>partial fog</source>
        <translation>brouillard partiel</translation>
    </message>
    <message>
        <source>rain and snow</source>
        <translation>pluie et neige mêlées</translation>
    </message>
    <message>
        <source>light</source>
        <translation>faible intensité</translation>
    </message>
    <message>
        <source>heavy</source>
        <translation>forte intensité</translation>
    </message>
    <message>
        <source>The kind of report</source>
        <translation>Le type de message</translation>
    </message>
    <message>
        <source>The station</source>
        <translation>La station</translation>
    </message>
    <message>
        <source>Day and time of the observation</source>
        <translation>Jour et heure de l’observation</translation>
    </message>
    <message>
        <source>How far the wind&apos;s direction varies</source>
        <translation>La variation de la direction du vent</translation>
    </message>
    <message>
        <source>Visibility along a runway, or its state</source>
        <translation>Portée visuelle de piste, ou état de la piste</translation>
    </message>
    <message>
        <source>Air pressure</source>
        <translation>Pression atmosphérique</translation>
    </message>
    <message>
        <source>The least visibility, in one direction</source>
        <translation>La visibilité minimale, dans une direction</translation>
    </message>
    <message>
        <source>Weather nearby, not at the station</source>
        <translation>Phénomène au voisinage, et non à la station</translation>
    </message>
    <message>
        <source>Forecast or remarks</source>
        <translation>Prévision ou remarques</translation>
    </message>
    <message>
        <source>A station or other code</source>
        <translation>Une station ou un autre code</translation>
    </message>
    <message>
        <source>Recent weather, over by now</source>
        <translation>Temps récent, désormais terminé</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Non mesuré</translation>
    </message>
    <message>
        <source>Not a group that describes the sky</source>
        <translation>Ce groupe ne décrit pas le ciel</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>There is no such file. Mind the letter case.</source>
        <translation>Ce fichier n’existe pas. Attention à la casse.</translation>
    </message>
    <message>
        <source>It is a link that leads out of the resource.</source>
        <translation>C’est un lien qui sort de la ressource.</translation>
    </message>
    <message>
        <source>A manifest may have %1 MiB, and the scripts %2 MiB together.</source>
        <translation>Un manifeste peut faire %1 Mio, et les scripts %2 Mio en tout.</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, which Lua cannot read. Save it as UTF-8.</source>
        <translation>Il est enregistré en UTF-16, que Lua ne sait pas lire. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>A resource&apos;s name is 1 to %1 letters, digits, dots, dashes or underscores.</source>
        <translation>Le nom d’une ressource compte de 1 à %1 lettres, chiffres, points, tirets ou tirets bas.</translation>
    </message>
    <message>
        <source>%1 is built in. Open its config.lua instead of running it.</source>
        <translation>%1 est intégrée. Ouvrez son config.lua au lieu de l’exécuter.</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the resource.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un chemin interne à la ressource.</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Open77 refuses a manifest of over 256 KiB.</source>
        <translation>Open77 refuse un manifeste de plus de 256 Kio.</translation>
    </message>
    <message>
        <source>Open77 cannot load %1, since it begins with a byte-order mark.</source>
        <translation>Open77 ne peut pas charger %1, car il commence par une marque d’ordre des octets (BOM).</translation>
    </message>
    <message>
        <source>A resource may have at most %1 dependencies.</source>
        <translation>Une ressource peut avoir au plus %1 dépendances.</translation>
    </message>
    <message>
        <source>Open77 refuses “%1” as an export: it must name a global function.</source>
        <translation>Open77 refuse «&#xa0;%1&#xa0;» comme export&#xa0;: ce doit être le nom d’une fonction globale.</translation>
    </message>
    <message>
        <source>Open77 has no includes from another resource, such as “%1”. Call its exports instead.</source>
        <translation>Open77 n’inclut pas de fichiers d’une autre ressource, tels que «&#xa0;%1&#xa0;». Appelez plutôt ses exports.</translation>
    </message>
    <message>
        <source>Wildcards may search at most %1 files.</source>
        <translation>Les jokers peuvent parcourir au plus %1 fichiers.</translation>
    </message>
    <message>
        <source>“%1” matches no file. As on Open77, **/ stands for one folder at least.</source>
        <translation>«&#xa0;%1&#xa0;» ne correspond à aucun fichier. Comme sur Open77, **/ représente au moins un dossier.</translation>
    </message>
    <message>
        <source>“%1” matches no file. Mind the letter case.</source>
        <translation>«&#xa0;%1&#xa0;» ne correspond à aucun fichier. Attention à la casse.</translation>
    </message>
    <message>
        <source>A resource may have at most %1 scripts.</source>
        <translation>Une ressource peut avoir au plus %1 scripts.</translation>
    </message>
    <message>
        <source>Open77 refuses “%1” as a script, since it does not end in .lua.</source>
        <translation>Open77 refuse «&#xa0;%1&#xa0;» comme script, car son nom ne finit pas par .lua.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Il dépasse %1 Mio.</translation>
    </message>
</context>
<context>
    <name>ResourceDraft</name>
    <message>
        <source>%1 is no resource: it has no %2.</source>
        <translation>%1 n’est pas une ressource&#xa0;: il y manque %2.</translation>
    </message>
    <message>
        <source>the resource %1</source>
        <translation>la ressource %1</translation>
    </message>
    <message>
        <source>%1 is there already, and is left as it is.</source>
        <translation>%1 existe déjà et reste tel quel.</translation>
    </message>
    <message>
        <source>Cannot make %1.</source>
        <translation>Impossible de créer %1.</translation>
    </message>
    <message>
        <source>%1 leads out of the resource, or its folder is gone.</source>
        <translation>%1 sort de la ressource, ou son dossier a disparu.</translation>
    </message>
    <message>
        <source>%1 Saved before that: %2.</source>
        <translation>%1 Enregistré auparavant&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>Revision</name>
    <message>
        <source>%1 could not be copied out of it.</source>
        <translation>Impossible d’en copier %1.</translation>
    </message>
</context>
<context>
    <name>RouteAnswer</name>
    <message>
        <source>Tracks: %1, with %2 km</source>
        <translation>Voies&#xa0;: %1, soit %2 km</translation>
    </message>
    <message>
        <source>Their heights: %1 m to %2 m</source>
        <translation>Leurs hauteurs&#xa0;: de %1 m à %2 m</translation>
    </message>
    <message>
        <source>Clouds and fog count from: %1 m</source>
        <translation>Nuages et brouillard se comptent depuis&#xa0;: %1 m</translation>
    </message>
    <message>
        <source>In fog: %1 km, below %2 m</source>
        <translation>Dans le brouillard&#xa0;: %1 km, sous %2 m</translation>
    </message>
    <message>
        <source>No ground fog</source>
        <translation>Pas de brouillard au sol</translation>
    </message>
    <message>
        <source>In cloud: %1 km</source>
        <translation>Dans les nuages&#xa0;: %1 km</translation>
    </message>
    <message>
        <source>Triangles of terrain: %1</source>
        <translation>Triangles du terrain&#xa0;: %1</translation>
    </message>
    <message>
        <source>Models left out: %1. Billboards left out: %2</source>
        <translation>Modèles omis&#xa0;: %1. Billboards omis&#xa0;: %2</translation>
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
        <translation>%1 km sur %2 dans le brouillard, et %3 km dans les nuages</translation>
    </message>
    <message>
        <source>%1 of %2 km in fog</source>
        <translation>%1 km sur %2 dans le brouillard</translation>
    </message>
    <message>
        <source>%1 of %2 km in cloud</source>
        <translation>%1 km sur %2 dans les nuages</translation>
    </message>
    <message>
        <source>The fog lies below all %1 km of track</source>
        <translation>Le brouillard reste sous toute la voie (%1 km)</translation>
    </message>
    <message>
        <source>No ground fog on %1 km of track</source>
        <translation>Pas de brouillard au sol sur %1 km de voie</translation>
    </message>
    <message>
        <source>The signal is seen from %1: %2.</source>
        <translation>Le signal se voit à %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The board&apos;s outline is seen from %1: %2.</source>
        <translation>La silhouette du panneau se voit à %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The board is seen from %1: %2.</source>
        <translation>Le panneau se voit à %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>lost at %1</source>
        <translation>invisible à %1</translation>
    </message>
    <message>
        <source>behind terrain at %1</source>
        <translation>masqué par le terrain à %1</translation>
    </message>
    <message>
        <source>in sight at %1</source>
        <translation>visible à %1</translation>
    </message>
</context>
<context>
    <name>SampleIncludes</name>
    <message>
        <source>the sample needs this name, and another file has it</source>
        <translation>l’exemple a besoin de ce nom, et un autre fichier le porte</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>A day&apos;s colours and a weather table, on pixel art.</source>
        <translation>Les couleurs d’une journée et une table météo, en pixel art.</translation>
    </message>
    <message>
        <source>A server&apos;s weather presets, each with its own sky.</source>
        <translation>Les préréglages météo d’un serveur, chacun avec son ciel.</translation>
    </message>
    <message>
        <source>A line that climbs out of the fog. Drag its clouds, or ride it.</source>
        <translation>Une voie ferrée qui sort du brouillard. Déplacez les nuages, ou parcourez-la.</translation>
    </message>
</context>
<context>
    <name>SavedServers</name>
    <message>
        <source>%1 is there already, and is left as it is. Copy the entry into its principals instead.</source>
        <translation>%1 existe déjà et reste tel quel. Copiez plutôt l’entrée dans sa liste principals.</translation>
    </message>
    <message>
        <source>That password does not open %1. If it is right, the file&apos;s cipher is too old; export the certificate as PEM.</source>
        <translation>Ce mot de passe n’ouvre pas %1. S’il est correct, le chiffrement du fichier est trop ancien&#xa0;; exportez le certificat en PEM.</translation>
    </message>
</context>
<context>
    <name>ScriptWording</name>
    <message>
        <source>Welkin lacks %1, so it is nil here.</source>
        <translation>Welkin n’a pas %1, qui vaut donc nil ici.</translation>
    </message>
    <message>
        <source>Open77 would refuse %1 at file scope (resource_preparing). Move it into a thread, or a handler of onResourceStart.</source>
        <translation>Open77 refuserait %1 au niveau du fichier (resource_preparing). Déplacez-le dans un thread, ou dans un gestionnaire de onResourceStart.</translation>
    </message>
    <message>
        <source>Open77 would refuse %1 while the resource stops (resource_stopping). Undo a change at the next start instead.</source>
        <translation>Open77 refuserait %1 pendant l’arrêt de la ressource (resource_stopping). Annulez plutôt un changement au prochain lancement.</translation>
    </message>
    <message>
        <source>Open77 would refuse %1 (%2).</source>
        <translation>Open77 refuserait %1 (%2).</translation>
    </message>
    <message>
        <source>It needs more than %1 MiB of memory.</source>
        <translation>Il lui faut plus de %1 Mio de mémoire.</translation>
    </message>
    <message>
        <source>It ran for over %1 s without a pause. A loop needs a Wait, and a pattern may backtrack without end.</source>
        <translation>Elle a tourné plus de %1 s sans pause. Une boucle demande un Wait, et un motif peut revenir en arrière sans fin.</translation>
    </message>
    <message>
        <source>An event storm: too many events, calls or changes at once. Does a loop lack a Wait, or a handler set off its own event?</source>
        <translation>Tempête d’événements&#xa0;: trop d’événements, d’appels ou de changements à la fois. Manque-t-il un Wait à une boucle, ou un gestionnaire déclenche-t-il son propre événement&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot keep up with the events that it is sent.</source>
        <translation>Elle n’arrive pas à suivre les événements qui lui sont envoyés.</translation>
    </message>
    <message>
        <source>Cannot start %1, which runs the scripts.</source>
        <translation>Impossible de lancer %1, qui exécute les scripts.</translation>
    </message>
    <message>
        <source>The process that ran it has ended unexpectedly.</source>
        <translation>Le processus qui l’exécutait s’est arrêté de façon inattendue.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>%1 is no folder</source>
        <translation>%1 n’est pas un dossier</translation>
    </message>
    <message>
        <source>Not reloaded, and the old certificate stays: %1</source>
        <translation>Non rechargé, et l’ancien certificat reste&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 rechargé</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Start, hour</source>
        <translation>Début, heure</translation>
    </message>
    <message>
        <source>Start, minute</source>
        <translation>Début, minute</translation>
    </message>
    <message>
        <source>Start, second</source>
        <translation>Début, seconde</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Horloge figée</translation>
    </message>
    <message>
        <source>The clock stands still when the server starts.</source>
        <translation>L’horloge est à l’arrêt au démarrage du serveur.</translation>
    </message>
    <message>
        <source>First weather</source>
        <translation>Météo initiale</translation>
    </message>
    <message>
        <source>The preset that the server starts with.</source>
        <translation>Le préréglage avec lequel le serveur démarre.</translation>
    </message>
    <message>
        <source>It lasts</source>
        <translation>Sa durée</translation>
    </message>
    <message>
        <source>Random weather</source>
        <translation>Météo aléatoire</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorité</translation>
    </message>
    <message>
        <source>How firmly the game is told to show this weather, against its quests&apos;.</source>
        <translation>Avec quelle fermeté cette météo est imposée au jeu, face à celle de ses quêtes.</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Envoi de l’état</translation>
    </message>
    <message>
        <source>How often the server sends every player its state.</source>
        <translation>L’intervalle auquel le serveur envoie son état à chaque joueur.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Planificateur</translation>
    </message>
    <message>
        <source>Request limit</source>
        <translation>Délai de requête</translation>
    </message>
    <message>
        <source>A player who asks again sooner gets no answer.</source>
        <translation>Un joueur qui redemande plus tôt n’obtient pas de réponse.</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Synchronisation</translation>
    </message>
    <message>
        <source>How often a client asks for the state, and measures its round trip.</source>
        <translation>L’intervalle auquel un client demande l’état et mesure son aller-retour.</translation>
    </message>
    <message>
        <source>How often a client compares the game&apos;s clock with the server&apos;s.</source>
        <translation>L’intervalle auquel un client compare l’horloge du jeu à celle du serveur.</translation>
    </message>
    <message>
        <source>How often a client makes sure that the game shows the server&apos;s weather.</source>
        <translation>L’intervalle auquel un client s’assure que le jeu montre la météo du serveur.</translation>
    </message>
    <message>
        <source>Drift tolerance</source>
        <translation>Dérive tolérée</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Latency cap</source>
        <translation>Latence max.</translation>
    </message>
    <message>
        <source>The most that a client allows for the time that an answer took.</source>
        <translation>Le maximum qu’un client compense pour le temps mis par une réponse.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>A client takes only snapshots of its own protocol.</source>
        <translation>Un client n’accepte que les instantanés de son propre protocole.</translation>
    </message>
    <message>
        <source>Engine name</source>
        <translation>Nom interne</translation>
    </message>
    <message>
        <source>The game&apos;s own name of the weather that it shows.</source>
        <translation>Le nom que le jeu donne lui-même à la météo qu’il montre.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Durée min.</translation>
    </message>
    <message>
        <source>It lasts at least this long, in real time.</source>
        <translation>Il dure au moins ce temps, en temps réel.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Durée max.</translation>
    </message>
    <message>
        <source>It lasts at most this long, in real time.</source>
        <translation>Il dure au plus ce temps, en temps réel.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>The game time when the server starts.</source>
        <translation>L’heure du jeu au démarrage du serveur.</translation>
    </message>
    <message>
        <source>Game seconds to a real one. The game&apos;s own clock runs at 8.</source>
        <translation>Secondes de jeu par seconde réelle. L’horloge du jeu tourne à 8.</translation>
    </message>
    <message>
        <source>Real time until the first random weather.</source>
        <translation>Temps réel jusqu’au premier tirage.</translation>
    </message>
    <message>
        <source>Pick the next preset at random, by weight, when one is over.</source>
        <translation>À la fin d’un préréglage, tirer le suivant selon les poids.</translation>
    </message>
    <message>
        <source>How often the server looks whether it is time for new weather.</source>
        <translation>L’intervalle auquel le serveur vérifie si un tirage est dû.</translation>
    </message>
    <message>
        <source>The game&apos;s clock is set only when it is further off than this, in game time.</source>
        <translation>L’horloge du jeu n’est réglée que si l’écart dépasse cette valeur, en temps de jeu.</translation>
    </message>
    <message>
        <source>Its chance of being picked, against the other presets&apos;.</source>
        <translation>Sa chance lors d’un tirage, face aux autres préréglages.</translation>
    </message>
    <message>
        <source>How long the change to it takes, in real time.</source>
        <translation>La durée de la transition vers ce préréglage, en temps réel.</translation>
    </message>
    <message>
        <source>Clock check</source>
        <translation>Suivi de l’heure</translation>
    </message>
    <message>
        <source>Weather check</source>
        <translation>Suivi de la météo</translation>
    </message>
</context>
<context>
    <name>SharedConstantButton</name>
    <message>
        <source>Change Everywhere</source>
        <translation>Modifier partout</translation>
    </message>
    <message>
        <source>Change &apos;%1&apos; for all its users (%2).</source>
        <translation>Modifier «&#xa0;%1&#xa0;» pour toutes ses utilisations (%2).</translation>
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
        <translation>Des amas de beau temps sur une même base plate</translation>
    </message>
    <message>
        <source>Towering cumulus</source>
        <translation>Cumulus bourgeonnant</translation>
    </message>
    <message>
        <source>Heaps that have grown kilometres tall</source>
        <translation>Des amas qui ont grandi sur des kilomètres</translation>
    </message>
    <message>
        <source>Cumulonimbus</source>
        <translation>Cumulonimbus</translation>
    </message>
    <message>
        <source>Thunderclouds that spread into anvils</source>
        <translation>Des nuages d’orage qui s’étalent en enclumes</translation>
    </message>
    <message>
        <source>Stratocumulus</source>
        <translation>Stratocumulus</translation>
    </message>
    <message>
        <source>A low sheet of soft lumps with bright seams</source>
        <translation>Une nappe basse de galets doux aux jointures claires</translation>
    </message>
    <message>
        <source>Stratus</source>
        <translation>Stratus</translation>
    </message>
    <message>
        <source>A low, even grey that hides the hilltops</source>
        <translation>Un gris bas et uniforme qui cache les sommets</translation>
    </message>
    <message>
        <source>Nimbostratus</source>
        <translation>Nimbostratus</translation>
    </message>
    <message>
        <source>The thick, dark cloud of steady rain</source>
        <translation>Le nuage épais et sombre de la pluie continue</translation>
    </message>
    <message>
        <source>Altocumulus</source>
        <translation>Altocumulus</translation>
    </message>
    <message>
        <source>Flocks of small, shaded cloudlets</source>
        <translation>Des bancs de petits nuages ombrés</translation>
    </message>
    <message>
        <source>Altostratus</source>
        <translation>Altostratus</translation>
    </message>
    <message>
        <source>A grey veil with a watery sun</source>
        <translation>Un voile gris au soleil délavé</translation>
    </message>
    <message>
        <source>Cirrus</source>
        <translation>Cirrus</translation>
    </message>
    <message>
        <source>High fibres of ice, combed by the wind</source>
        <translation>De hauts filaments de glace, peignés par le vent</translation>
    </message>
    <message>
        <source>Cirrostratus</source>
        <translation>Cirrostratus</translation>
    </message>
    <message>
        <source>A milky veil with a halo round the sun</source>
        <translation>Un voile laiteux avec un halo autour du soleil</translation>
    </message>
    <message>
        <source>Cirrocumulus</source>
        <translation>Cirrocumulus</translation>
    </message>
    <message>
        <source>Fine white grains and ripples, very high</source>
        <translation>De fins granules et rides blancs, très hauts</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>An example: the game generates this weather (climate %1).</source>
        <translation>Un exemple&#xa0;: le jeu génère cette météo (climate %1).</translation>
    </message>
    <message>
        <source>Lying snow is not shown.</source>
        <translation>La neige au sol n’est pas montrée.</translation>
    </message>
    <message>
        <source>Not all of the ground has been loaded.</source>
        <translation>Le terrain n’est pas entièrement chargé.</translation>
    </message>
    <message>
        <source>Models, textures and billboards are not shown.</source>
        <translation>Les modèles, les textures et les billboards ne sont pas affichés.</translation>
    </message>
    <message>
        <source>The camera is underground or indoors, which is not drawn.</source>
        <translation>La caméra est sous terre ou sous un toit, ce qui n’est pas dessiné.</translation>
    </message>
</context>
<context>
    <name>SourceView</name>
    <message>
        <source>Esc leaves the text.</source>
        <translation>Échap quitte l’éditeur.</translation>
    </message>
</context>
<context>
    <name>Starters</name>
    <message>
        <source>Mild day</source>
        <translation>Jour tempéré</translation>
    </message>
    <message>
        <source>A rosy dawn, a golden evening and a blue night.</source>
        <translation>Une aube rose, un soir doré et une nuit bleue.</translation>
    </message>
    <message>
        <source>Midsummer</source>
        <translation>Plein été</translation>
    </message>
    <message>
        <source>Long, warm evenings, and a short night that stays light.</source>
        <translation>De longues soirées chaudes, et une nuit courte et claire.</translation>
    </message>
    <message>
        <source>Northern winter</source>
        <translation>Hiver nordique</translation>
    </message>
    <message>
        <source>A few pale hours between long blue twilights.</source>
        <translation>Quelques heures pâles entre de longs crépuscules bleus.</translation>
    </message>
    <message>
        <source>Desert day</source>
        <translation>Jour du désert</translation>
    </message>
    <message>
        <source>A glaring noon, a quick red sunset and a cold violet night.</source>
        <translation>Un midi éclatant, un bref couchant rouge, une nuit violette.</translation>
    </message>
    <message>
        <source>Lowlands</source>
        <translation>Plaines</translation>
    </message>
    <message>
        <source>Mostly fair, with showers, and mist in the woods.</source>
        <translation>Beau le plus souvent, des averses, et de la brume en forêt.</translation>
    </message>
    <message>
        <source>Wet coast</source>
        <translation>Côte pluvieuse</translation>
    </message>
    <message>
        <source>Rain and sea fog, and weather that changes fast.</source>
        <translation>Pluie, brouillard marin et un temps qui change vite.</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Montagnes</translation>
    </message>
    <message>
        <source>Rain in the valley, and more snow the higher you climb.</source>
        <translation>De la pluie dans la vallée, et plus de neige en altitude.</translation>
    </message>
    <message>
        <source>Ashlands</source>
        <translation>Terres de cendre</translation>
    </message>
    <message>
        <source>Dry plains below a volcano that seldom rests.</source>
        <translation>Des plaines sèches sous un volcan qui dort rarement.</translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>it is damaged (%1)</source>
        <translation>il est endommagé (%1)</translation>
    </message>
    <message>
        <source>it is of version %1, from a newer Welkin</source>
        <translation>il est en version %1, issue d’un Welkin plus récent</translation>
    </message>
    <message>
        <source>`welkinState`, `savedAt` or `scopes` is missing</source>
        <translation>il manque `welkinState`, `savedAt` ou `scopes`</translation>
    </message>
    <message>
        <source>at scope %1</source>
        <translation>à la portée %1</translation>
    </message>
    <message>
        <source>another server is using the state file %1</source>
        <translation>un autre serveur utilise le fichier d’état %1</translation>
    </message>
    <message>
        <source>The state file %1 is empty: starting from the defaults</source>
        <translation>Le fichier d’état %1 est vide&#xa0;: démarrage avec les valeurs par défaut</translation>
    </message>
    <message>
        <source>cannot use the state file %1: %2. It is left as it is; move it away to start from the defaults</source>
        <translation>impossible d’utiliser le fichier d’état %1&#xa0;: %2. Il est laissé tel quel&#xa0;; déplacez-le pour partir des valeurs par défaut</translation>
    </message>
    <message>
        <source>The state file %1 is up to date again</source>
        <translation>Le fichier d’état %1 est de nouveau à jour</translation>
    </message>
    <message>
        <source>cannot use the plan %1: %2. It is left as it is; move it away to start without one</source>
        <translation>impossible d’utiliser le plan %1&#xa0;: %2. Il est laissé tel quel&#xa0;; déplacez-le pour démarrer sans plan</translation>
    </message>
</context>
<context>
    <name>StockWidgets</name>
    <message>
        <source>preview only</source>
        <translation>aperçu seul</translation>
    </message>
    <message>
        <source>The game&apos;s file does not hold this, so the game will not show it. It is saved beside that file, in one whose name ends in .welkin.</source>
        <translation>Le fichier du jeu ne contient pas ceci&#xa0;: le jeu ne le montrera pas. C’est enregistré à côté, dans un fichier dont le nom finit par .welkin.</translation>
    </message>
</context>
<context>
    <name>Studio</name>
    <message>
        <source>A studio for a game&apos;s sky.</source>
        <translation>Un studio pour le ciel d’un jeu.</translation>
    </message>
    <message>
        <source>A scenery, TypeScript or its folder, a config.lua, a .welkin file, or a PNG that Welkin saved.</source>
        <translation>Une scène, du TypeScript ou son dossier, un config.lua, un fichier .welkin, ou un PNG enregistré par Welkin.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Light snow</source>
        <translation>Neige faible</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Heavy snow</source>
        <translation>Neige forte</translation>
    </message>
    <message>
        <source>Light rain</source>
        <translation>Pluie faible</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Orage</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>Heavy rain</source>
        <translation>Pluie forte</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>the sky</comment>
        <translation>Ciel dégagé</translation>
    </message>
    <message>
        <source>A few clouds</source>
        <translation>Peu nuageux</translation>
    </message>
    <message>
        <source>Partly cloudy</source>
        <translation>Éclaircies</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Nuageux</translation>
    </message>
    <message>
        <source>Overcast</source>
        <comment>the sky</comment>
        <translation>Ciel couvert</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Brume</translation>
    </message>
</context>
<context>
    <name>SystemCheck</name>
    <message>
        <source>The colours are wrong: the sky is %1 and the ground %2.</source>
        <translation>Les couleurs sont fausses&#xa0;: le ciel est %1 et le sol %2.</translation>
    </message>
    <message>
        <source>Qt cannot write and read %1.</source>
        <translation>Qt ne peut pas écrire et lire le format %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A label and its value.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1&#xa0;: réussi</translation>
    </message>
    <message>
        <source>%1: FAILED. %2</source>
        <translation>%1&#xa0;: ÉCHEC. %2</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>OpenGL vendor</source>
        <translation>Fournisseur OpenGL</translation>
    </message>
    <message>
        <source>OpenGL renderer</source>
        <translation>Moteur de rendu OpenGL</translation>
    </message>
    <message>
        <source>OpenGL version</source>
        <translation>Version d’OpenGL</translation>
    </message>
    <message>
        <source>Starting OpenGL</source>
        <translation>Démarrage d’OpenGL</translation>
    </message>
    <message>
        <source>Drawing a clear noon</source>
        <translation>Dessin d’un ciel dégagé à midi</translation>
    </message>
    <message>
        <source>Drawing an overcast</source>
        <translation>Dessin d’un ciel couvert</translation>
    </message>
    <message>
        <source>Drawing fog and rain at night</source>
        <translation>Dessin du brouillard et de la pluie de nuit</translation>
    </message>
    <message>
        <source>Writing PNG and JPEG</source>
        <translation>Écriture en PNG et en JPEG</translation>
    </message>
</context>
<context>
    <name>TableComparer</name>
    <message>
        <source>a spell lasts</source>
        <translation>un créneau dure</translation>
    </message>
    <message>
        <source>real time; every forecast changes</source>
        <translation>temps réel&#xa0;; toutes les prévisions changent</translation>
    </message>
    <message>
        <source>a fade takes</source>
        <translation>un fondu dure</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>temps réel</translation>
    </message>
    <message>
        <source>Sky %1 over %2</source>
        <translation>Ciel %1 sur %2</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>le sien</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>ciel</translation>
    </message>
    <message>
        <source>the same shares, at other times</source>
        <translation>les mêmes parts, à d’autres moments</translation>
    </message>
    <message>
        <source>strength of %1</source>
        <translation>intensité de %1</translation>
    </message>
    <message>
        <source>its kinds stand in another order</source>
        <translation>ses types sont dans un autre ordre</translation>
    </message>
    <message>
        <source>no effect while the sky %1 decides</source>
        <translation>sans effet tant que le ciel %1 décide</translation>
    </message>
    <message>
        <source>weight of %1</source>
        <translation>poids de %1</translation>
    </message>
    <message>
        <source>%1 %2 of the time</source>
        <translation>%1 %2 du temps</translation>
    </message>
    <message>
        <source>Weather table</source>
        <translation>Table météo</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
</context>
<context>
    <name>TypedValue</name>
    <message>
        <source>&apos;%1&apos; is not a number, so the value stays as it was.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre, donc la valeur reste inchangée.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number in %2, so the value stays as it was.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre en %2, donc la valeur reste inchangée.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither an hour such as 20:15 nor a share of the day from 0 to 1.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une heure telle que 20:15, ni une fraction du jour de 0 à 1.</translation>
    </message>
    <message>
        <source>This field needs a number, so the value stays as it was.</source>
        <translation>Ce champ demande un nombre, donc la valeur reste inchangée.</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>an untitled %1</source>
        <translation>%1 (sans titre)</translation>
    </message>
</context>
<context>
    <name>ValueComparer</name>
    <message>
        <source>%1 may differ: something that goes into %2 has changed</source>
        <translation>%1 peut différer&#xa0;: un élément dont dépend %2 a changé</translation>
    </message>
    <message>
        <source>%1 may differ: %2</source>
        <translation>%1 peut différer&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not known, but is written alike on both sides: %2</source>
        <translation>%1 a une valeur inconnue, mais s’écrit de même des deux côtés&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>WeatherCommands</name>
    <message>
        <source>Paste the weather</source>
        <translation>Coller la météo</translation>
    </message>
    <message>
        <source>Use the Moment&apos;s weather</source>
        <translation>Utiliser la météo du Moment</translation>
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
        <translation>visibilité</translation>
    </message>
    <message>
        <source>haze height</source>
        <translation>hauteur de la brume</translation>
    </message>
    <message>
        <source>fog thickness</source>
        <translation>épaisseur du brouillard</translation>
    </message>
    <message>
        <source>visibility in fog</source>
        <translation>visibilité dans le brouillard</translation>
    </message>
    <message>
        <source>wind direction</source>
        <translation>direction du vent</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>wind speed</source>
        <translation>vitesse du vent</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>elevation</source>
        <translation>altitude du sol</translation>
    </message>
    <message>
        <source>patchiness of the fog</source>
        <translation>irrégularité du brouillard</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>température</translation>
    </message>
    <message>
        <source>seed of the clouds</source>
        <translation>graine des nuages</translation>
    </message>
    <message>
        <source>precipitation</source>
        <translation>précipitations</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>none</source>
        <translation>néant</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%1 %2 à %3</translation>
    </message>
    <message>
        <source>cloud layer</source>
        <translation>couche de nuages</translation>
    </message>
    <message>
        <source>%1 cover</source>
        <translation>couverture de la couche %1</translation>
    </message>
    <message>
        <source>%1 base</source>
        <translation>base de la couche %1</translation>
    </message>
    <message>
        <source>%1 top</source>
        <translation>sommet de la couche %1</translation>
    </message>
    <message>
        <source>%1 density</source>
        <translation>densité de la couche %1</translation>
    </message>
    <message>
        <source>colour of the haze</source>
        <translation>couleur de la brume</translation>
    </message>
    <message>
        <source>dew point</source>
        <translation>point de rosée</translation>
    </message>
    <message>
        <source>climate</source>
        <translation>climat</translation>
    </message>
    <message>
        <source>lying snow</source>
        <translation>neige au sol</translation>
    </message>
    <message>
        <source>%1, as the game reads it</source>
        <translation>%1, comme dans le jeu</translation>
    </message>
</context>
<context>
    <name>WeatherLanes</name>
    <message>
        <source>Cloud cover</source>
        <translation>Nuages</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilité</translation>
    </message>
    <message>
        <source>Rain, snow</source>
        <translation>Pluie, neige</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>the sky</comment>
        <translation>dégagé</translation>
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
        <translation>sec</translation>
    </message>
    <message>
        <source>snow %1%</source>
        <translation>neige %1&#xa0;%</translation>
    </message>
    <message>
        <source>rain %1%</source>
        <translation>pluie %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>WeatherSource</name>
    <message>
        <source>The file&apos;s sky</source>
        <translation>Ciel du fichier</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Planificateur</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2&#xa0;%</translation>
    </message>
    <message>
        <source>The scenery&apos;s keys</source>
        <translation>Les clés de la scène</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>dégagé</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>pluie</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>neige</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>brouillard</translation>
    </message>
</context>
<context>
    <name>Webp</name>
    <message>
        <source>a WebP has at most %1 pixels a side</source>
        <translation>un WebP a au plus %1 pixels de côté</translation>
    </message>
    <message>
        <source>the picture is too large for a WebP</source>
        <translation>l’image est trop grande pour un WebP</translation>
    </message>
    <message>
        <source>a WebP holds at most 4 GB</source>
        <translation>un WebP contient au plus 4 Go</translation>
    </message>
</context>
<context>
    <name>WorldWords</name>
    <message>
        <source>day %1 of the year</source>
        <translation>jour %1 de l’année</translation>
    </message>
    <message>
        <source>today</source>
        <translation>aujourd’hui</translation>
    </message>
    <message>
        <source>Poland&apos;s</source>
        <translation>celui de la Pologne</translation>
    </message>
    <message>
        <source>time</source>
        <translation>heure</translation>
    </message>
    <message>
        <source>the player&apos;s own</source>
        <translation>celle du joueur</translation>
    </message>
    <message>
        <source>a weather section</source>
        <translation>une section météo</translation>
    </message>
    <message>
        <source>given by</source>
        <translation>source</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>nébulosité</translation>
    </message>
    <message>
        <source>fog range</source>
        <translation>portée du brouillard</translation>
    </message>
    <message>
        <source>keeping atmo in step</source>
        <translation>mise à jour d’atmo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>date</source>
        <translation>date</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>température</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>latitude</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>longitude</translation>
    </message>
    <message>
        <source>time zone</source>
        <translation>fuseau horaire</translation>
    </message>
    <message>
        <source>Starting weather</source>
        <translation>Météo initiale</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Tracks and terrain</source>
        <translation>Voies et terrain</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modification</translation>
    </message>
    <message>
        <source>Unknown on both sides</source>
        <translation>Inconnu des deux côtés</translation>
    </message>
    <message>
        <source>Unknown on the new side</source>
        <translation>Inconnu dans la nouvelle version</translation>
    </message>
    <message>
        <source>Unknown on the old side</source>
        <translation>Inconnu dans l’ancienne version</translation>
    </message>
</context>
<context>
    <name>welkin::AdminsRow</name>
    <message>
        <source>Who is attached</source>
        <translation>Qui est connecté</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Clés…</translation>
    </message>
    <message>
        <source>List, add and revoke the keys of this server&apos;s admins.</source>
        <translation>Lister, ajouter et révoquer les clés des administrateurs de ce serveur.</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (vous)</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, depuis %2</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Connectés&#xa0;: %1</translation>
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
        <translation>Nébulosité aléatoire</translation>
    </message>
    <message>
        <source>These figures make the weather until you change something below. That adds a weather section, which takes over from them.</source>
        <translation>Ces valeurs font la météo tant que vous ne changez rien ci-dessous. Cela ajoute une section météo, qui prend leur relais.</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Nébulosité</translation>
    </message>
    <message>
        <source>Fog range</source>
        <translation>Portée du brouillard</translation>
    </message>
    <message>
        <source>Fog range from</source>
        <translation>Portée min.</translation>
    </message>
    <message>
        <source>Fog range to</source>
        <translation>Portée max.</translation>
    </message>
    <message>
        <source>At each start, the game picks the overcast at random between 0 and the value below.</source>
        <translation>À chaque lancement, le jeu tire la nébulosité entre 0 et la valeur ci-dessous.</translation>
    </message>
</context>
<context>
    <name>welkin::AtmoInStepBox</name>
    <message>
        <source>Keep atmo in step</source>
        <translation>Synchroniser atmo</translation>
    </message>
    <message>
        <source>Builds of the game without weather sections go by &apos;atmo&apos; alone. While this is ticked, each edit also writes the nearest overcast and fog range there. A comment in the file keeps the choice.</source>
        <translation>Les versions du jeu sans section météo ne suivent que «&#xa0;atmo&#xa0;». Tant que cette case est cochée, chaque modification y écrit aussi la nébulosité et la portée du brouillard les plus proches. Un commentaire dans le fichier retient ce choix.</translation>
    </message>
</context>
<context>
    <name>welkin::BackdropGroup</name>
    <message>
        <source>Your own backdrop</source>
        <translation>Votre propre fond</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>A picture of this place, or its whole map, to take the village&apos;s place. It can be dropped on the window too.</source>
        <translation>Une image de ce lieu, ou toute sa carte, à la place du village. Elle peut aussi être déposée sur la fenêtre.</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>Autres lieux</translation>
    </message>
    <message>
        <source>The backdrop of each place that has none of its own.</source>
        <translation>Le fond de chaque lieu qui n’a pas le sien.</translation>
    </message>
    <message>
        <source>Smooth art</source>
        <translation>Image lisse</translation>
    </message>
    <message>
        <source>The camera follows the hero. Drag the picture to pan, turn the wheel to zoom, and double-click to put the hero there.</source>
        <translation>La caméra suit le héros. Faites glisser l’image pour la déplacer, tournez la molette pour zoomer, et double-cliquez pour y placer le héros.</translation>
    </message>
    <message>
        <source>Smooth art is scaled freely, to fill the view. Pixel art gets a whole zoom.</source>
        <translation>Une image lisse est redimensionnée librement pour remplir la vue. Le pixel art reçoit un zoom entier.</translation>
    </message>
</context>
<context>
    <name>welkin::BookmarksPanel</name>
    <message>
        <source>Remove the bookmark</source>
        <translation>Supprimer le signet</translation>
    </message>
    <message>
        <source>Note of a new bookmark</source>
        <translation>Note d’un nouveau signet</translation>
    </message>
    <message>
        <source>A note for this Moment</source>
        <translation>Une note pour ce Moment</translation>
    </message>
    <message>
        <source>Enter keeps the picture that is shown under this note.</source>
        <translation>Entrée garde l’image affichée sous cette note.</translation>
    </message>
    <message>
        <source>Bookmark this Moment</source>
        <translation>Ajouter ce Moment aux signets</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Enter shows the Moment, F2 changes its note, and Delete removes it.</source>
        <translation>Entrée affiche le Moment, F2 modifie sa note et Suppr le supprime.</translation>
    </message>
    <message>
        <source>Type a note and press Enter to keep the picture that is shown. Bookmarks are saved with the file, and the game never sees them.</source>
        <translation>Tapez une note et appuyez sur Entrée pour garder l’image affichée. Les signets sont enregistrés avec le fichier, et le jeu ne les voit jamais.</translation>
    </message>
    <message>
        <source>Change the note</source>
        <translation>Modifier la note</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Ajouter un signet</translation>
    </message>
</context>
<context>
    <name>welkin::CameraCommands</name>
    <message>
        <source>Drag the picture to look around. The wheel zooms, W A S D move, and Page Up and Page Down rise and sink.</source>
        <translation>Faites glisser l’image pour regarder autour. La molette zoome, W A S D déplacent, Page préc. et Page suiv. font monter et descendre.</translation>
    </message>
    <message>
        <source>Sample landscape</source>
        <translation>Paysage d’exemple</translation>
    </message>
    <message>
        <source>Show this weather over Welkin&apos;s own landscape, and not the scenery&apos;s ground.</source>
        <translation>Montrer ce temps sur le paysage de Welkin, et non sur le terrain de la scène.</translation>
    </message>
    <message>
        <source>Trackside</source>
        <translation>Bord de voie</translation>
    </message>
    <message>
        <source>Hilltop</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>Vallée</translation>
    </message>
    <message>
        <source>Above the clouds</source>
        <translation>En altitude</translation>
    </message>
    <message>
        <source>Game&apos;s start</source>
        <translation>Vue de départ</translation>
    </message>
    <message>
        <source>Cameras and trains</source>
        <translation>Caméras et trains</translation>
    </message>
    <message>
        <source>Go to one of the scenery&apos;s cameras or trains.</source>
        <translation>Aller à une caméra ou à un train de la scène.</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Vue d’en haut</translation>
    </message>
    <message>
        <source>Face the sun</source>
        <translation>Face au soleil</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Caméra %1</translation>
    </message>
    <message>
        <source>Train %1</source>
        <translation>Train %1</translation>
    </message>
    <message>
        <source>This scenery has no camera and no train</source>
        <translation>Cette scène n’a ni caméra ni train</translation>
    </message>
</context>
<context>
    <name>welkin::ChangesList</name>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>Click a change, or press Enter, to see it in the pictures and in the text.</source>
        <translation>Cliquez sur un changement, ou appuyez sur Entrée, pour le voir dans les images et dans le texte.</translation>
    </message>
    <message>
        <source>The changes are listed here once both sides can be read.</source>
        <translation>Les changements s’affichent ici dès que les deux côtés sont lisibles.</translation>
    </message>
    <message>
        <source>No change in meaning.</source>
        <translation>Aucun changement effectif.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n de plus</numerusform>
            <numerusform>et %n de plus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::ChosenReport</name>
    <message>
        <source>drawing…</source>
        <translation>dessin…</translation>
    </message>
    <message>
        <source>Hour of this report</source>
        <translation>Heure de ce message</translation>
    </message>
    <message>
        <source>The sky of this report</source>
        <translation>Le ciel de ce message</translation>
    </message>
    <message>
        <source>Shifts the whole day, so that this report comes at that hour.</source>
        <translation>Décale toute la journée pour que ce message tombe à cette heure.</translation>
    </message>
    <message>
        <source>Start with it</source>
        <translation>Commencer par ce message</translation>
    </message>
    <message>
        <source>Shifts the whole day, so that this report is the starting weather.</source>
        <translation>Décale toute la journée pour que ce message soit la météo initiale.</translation>
    </message>
    <message>
        <source>Back to the reported hours</source>
        <translation>Revenir aux heures des messages</translation>
    </message>
    <message>
        <source>Comes at</source>
        <translation>Tombe à</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>welkin::CloudRuler</name>
    <message>
        <source>Cloud layers</source>
        <translation>Couches nuageuses</translation>
    </message>
    <message>
        <source>Drag a band, its base or its top. Double-click the sky to add a layer.
Up and Down move a layer; with Shift, its top; with Alt, its base. Left and Right pick another.</source>
        <translation>Faites glisser une bande, sa base ou son sommet. Double-cliquez sur le ciel pour ajouter une couche.
Haut et Bas déplacent une couche&#xa0;; avec Maj, son sommet&#xa0;; avec Alt, sa base. Gauche et Droite en choisissent une autre.</translation>
    </message>
    <message>
        <source>A clear sky</source>
        <translation>Ciel dégagé</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 m</source>
        <translation>%1, de %2 à %3 m</translation>
    </message>
    <message>
        <source>A clear sky.
Double-click to add a layer.</source>
        <translation>Ciel dégagé.
Double-cliquez pour ajouter une couche.</translation>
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
        <translation>Nuages</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Ajouter une couche</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Déplacer la couche</translation>
    </message>
    <message>
        <source>Genus</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>the layer&apos;s heights and density</source>
        <translation>les hauteurs et la densité de la couche</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>Supprimer la couche</translation>
    </message>
    <message>
        <source>Reset layer</source>
        <translation>Réinitialiser la couche</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>How many eighths of the sky the layer hides.</source>
        <translation>Combien de huitièmes du ciel la couche cache.</translation>
    </message>
    <message>
        <source> oktas</source>
        <translation> octas</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>The height of the layer&apos;s underside. The top moves with it.</source>
        <translation>La hauteur du dessous de la couche. Le sommet la suit.</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>The height that the tallest clouds reach.</source>
        <translation>La hauteur qu’atteignent les plus hauts nuages.</translation>
    </message>
    <message>
        <source>Layer&apos;s top</source>
        <translation>Sommet de la couche</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Multiplies the density typical of the genus.</source>
        <translation>Multiplie la densité typique du genre.</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>Heights and density</source>
        <translation>Hauteurs et densité</translation>
    </message>
    <message>
        <source> okta</source>
        <translation> octa</translation>
    </message>
</context>
<context>
    <name>welkin::CommandSearch</name>
    <message>
        <source>Nothing has that name. Try fewer words.</source>
        <translation>Rien ne porte ce nom. Essayez avec moins de mots.</translation>
    </message>
    <message>
        <source>Command search</source>
        <translation>Recherche de commandes</translation>
    </message>
    <message>
        <source>Type a command, a value, a file or a topic</source>
        <translation>Tapez une commande, une valeur, un fichier ou un sujet</translation>
    </message>
    <message>
        <source>Commands found</source>
        <translation>Commandes trouvées</translation>
    </message>
</context>
<context>
    <name>welkin::CompareBar</name>
    <message>
        <source>Keep this time on the left</source>
        <translation>Garder cette heure à gauche</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Éléments à comparer</translation>
    </message>
    <message>
        <source>Saved and edited</source>
        <translation>Enregistré et modifié</translation>
    </message>
    <message>
        <source>Two presets or places</source>
        <translation>Deux préréglages ou lieux</translation>
    </message>
    <message>
        <source>Two times</source>
        <translation>Deux heures</translation>
    </message>
    <message>
        <source>Left weather</source>
        <translation>Météo de gauche</translation>
    </message>
    <message>
        <source>Right weather</source>
        <translation>Météo de droite</translation>
    </message>
    <message>
        <source>What the two pictures show. They share the camera and the clouds&apos; drift.</source>
        <translation>Ce que montrent les deux images. Elles partagent la caméra et la dérive des nuages.</translation>
    </message>
    <message>
        <source>The left picture takes the time that the timeline shows now.</source>
        <translation>L’image de gauche prend l’heure que la frise montre maintenant.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Volet</translation>
    </message>
    <message>
        <source>Another file</source>
        <translation>Un autre fichier</translation>
    </message>
    <message>
        <source>A revision</source>
        <translation>Une révision</translation>
    </message>
    <message>
        <source>A bookmark</source>
        <translation>Un signet</translation>
    </message>
    <message>
        <source>As meant and in the game</source>
        <translation>Voulu et dans le jeu</translation>
    </message>
</context>
<context>
    <name>welkin::Comparison</name>
    <message>
        <source>As meant</source>
        <translation>Comme voulu</translation>
    </message>
    <message>
        <source>Not edited yet</source>
        <translation>Pas encore modifié</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>As the game reads it</source>
        <translation>Comme dans le jeu</translation>
    </message>
    <message>
        <source>Edit the file, and the right picture follows.</source>
        <translation>Modifiez le fichier, et l’image de droite suit.</translation>
    </message>
    <message>
        <source>This file has only one weather.</source>
        <translation>Ce fichier n’a qu’une météo.</translation>
    </message>
    <message>
        <source>The timeline moves the right picture.</source>
        <translation>La frise agit sur l’image de droite.</translation>
    </message>
    <message>
        <source>The game starts with the sky that was meant.</source>
        <translation>Le jeu démarre avec le ciel voulu.</translation>
    </message>
    <message>
        <source>Reading the saved file…</source>
        <translation>Lecture du fichier enregistré…</translation>
    </message>
    <message>
        <source>Edited: the saved file cannot be shown</source>
        <translation>Modifié&#xa0;: le fichier enregistré ne peut pas être affiché</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Rien à comparer</translation>
    </message>
    <message>
        <source>The open file</source>
        <translation>Le fichier ouvert</translation>
    </message>
    <message>
        <source>The file was reloaded, and the left picture has stayed.</source>
        <translation>Le fichier a été rechargé, et l’image de gauche est restée.</translation>
    </message>
    <message>
        <source>Save the file in a git repository first.</source>
        <translation>Enregistrez d’abord le fichier dans un dépôt git.</translation>
    </message>
    <message>
        <source>Ctrl+B keeps a bookmark.</source>
        <translation>Ctrl+B ajoute un signet.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>%1 cannot be shown</source>
        <translation>Impossible d’afficher %1</translation>
    </message>
    <message>
        <source>Before reloading</source>
        <translation>Avant le rechargement</translation>
    </message>
</context>
<context>
    <name>welkin::Compass</name>
    <message>
        <source>Compass</source>
        <translation>Boussole</translation>
    </message>
    <message>
        <source>Which way the camera looks. The dot is the sun. Drag the needle, or use the arrow keys.</source>
        <translation>La direction de la caméra. Le point est le soleil. Faites glisser l’aiguille, ou utilisez les flèches.</translation>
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
        <translation>SO</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>NW</source>
        <comment>north-west</comment>
        <translation>NO</translation>
    </message>
</context>
<context>
    <name>welkin::ConflictDialog</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>moi</translation>
    </message>
    <message>
        <source>disk</source>
        <translation>disque</translation>
    </message>
    <message>
        <source>More differs than can be shown here.</source>
        <translation>Il y a plus de différences qu’on ne peut en montrer ici.</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Modifié sur le disque</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>&amp;Overwrite with Mine</source>
        <translation>É&amp;craser avec ma version</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Garder ma version</translation>
    </message>
    <message>
        <source>Saving then replaces the other program&apos;s change.</source>
        <translation>Enregistrer remplacera alors la modification de l’autre programme.</translation>
    </message>
    <message>
        <source>&amp;Take the Disk&apos;s</source>
        <translation>&amp;Prendre celle du disque</translation>
    </message>
    <message>
        <source>Undo brings your version back.</source>
        <translation>Annuler fait revenir votre version.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>Décider plus &amp;tard</translation>
    </message>
    <message>
        <source>Both stay as they are, and Save asks again.</source>
        <translation>Les deux restent telles quelles, et Enregistrer reposera la question.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it.</source>
        <translation>Un autre programme a modifié %1, où vous avez des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>These lines differ. If you take the disk&apos;s version, Undo brings yours back.</source>
        <translation>Ces lignes diffèrent. Si vous prenez la version du disque, Annuler fait revenir la vôtre.</translation>
    </message>
</context>
<context>
    <name>welkin::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation>Console</translation>
    </message>
    <message>
        <source>Command, such as %1</source>
        <translation>Commande, comme %1</translation>
    </message>
    <message>
        <source>A console command, sent at once. Weather commands act on the chosen bucket. Up brings back the last one.</source>
        <translation>Une commande de console, envoyée aussitôt. Les commandes météo agissent sur le bucket choisi. Flèche haut rappelle la dernière.</translation>
    </message>
</context>
<context>
    <name>welkin::DateField</name>
    <message>
        <source>Pick the date from a calendar</source>
        <translation>Choisir la date dans un calendrier</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date. Write it as 2027-06-21.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Écrivez-la sous la forme 2027-06-21.</translation>
    </message>
</context>
<context>
    <name>welkin::DayClockPanel</name>
    <message>
        <source>Selected key</source>
        <translation>Clé sélectionnée</translation>
    </message>
    <message>
        <source>Previous key</source>
        <translation>Clé précédente</translation>
    </message>
    <message>
        <source>Next key</source>
        <translation>Clé suivante</translation>
    </message>
    <message>
        <source>Add a key at the hour shown</source>
        <translation>Ajouter une clé à l’heure affichée</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>Supprimer la clé</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>What is laid over the world at this point of the day.</source>
        <translation>Ce qui est appliqué sur le monde à ce point du jour.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>0 is midnight, and 0.5 is noon. An hour such as 20:15 can be typed too.</source>
        <translation>0 est minuit, et 0,5 est midi. On peut aussi saisir une heure telle que 20:15.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>How strongly the colour is laid on. The strongest key is full night.</source>
        <translation>La force avec laquelle la couleur est appliquée. La clé la plus forte est la pleine nuit.</translation>
    </message>
    <message>
        <source>Move key</source>
        <translation>Déplacer la clé</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Hold this hour</source>
        <translation>Maintenir cette heure</translation>
    </message>
    <message>
        <source>As clock.hold() does: the light stays, while time and the weather run on. For the preview only.</source>
        <translation>Comme clock.hold()&#xa0;: la lumière reste, tandis que l’heure et la météo continuent. Pour l’aperçu seulement.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Durée du cycle</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Move phase</source>
        <translation>Déplacer la phase</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Ajouter une clé</translation>
    </message>
    <message>
        <source>This clock cannot be edited here until its faults are put right. See Problems.</source>
        <translation>Cette horloge ne peut pas être modifiée ici tant que ses erreurs ne sont pas corrigées. Voir Problèmes.</translation>
    </message>
    <message>
        <source>Add a clock</source>
        <translation>Ajouter une horloge</translation>
    </message>
    <message>
        <source>There is no DayClock yet. It gives each hour of the game&apos;s day its light.</source>
        <translation>Il n’y a pas encore de DayClock. Elle donne sa lumière à chaque heure du jour dans le jeu.</translation>
    </message>
    <message>
        <source>How long a game day lasts, in real time.</source>
        <translation>La durée d’une journée de jeu, en temps réel.</translation>
    </message>
    <message>
        <source>Shifts the game&apos;s day against real time.</source>
        <translation>Décale la journée du jeu par rapport au temps réel.</translation>
    </message>
</context>
<context>
    <name>welkin::DaySlider</name>
    <message>
        <source>Time of day</source>
        <translation>Heure de la journée</translation>
    </message>
    <message>
        <source>Drag to see another hour. This does not change the file.</source>
        <translation>Faites glisser pour voir une autre heure. Cela ne modifie pas le fichier.</translation>
    </message>
</context>
<context>
    <name>welkin::DayStrip</name>
    <message>
        <source>Keys of the day</source>
        <translation>Clés du jour</translation>
    </message>
    <message>
        <source>Drag a key sideways for its hour and upwards for its alpha, or drag where a phase begins. Double-click to add a key. The dashed line is how much night it is.
The arrows move the key, Space picks the next, Insert adds one and Delete removes it.</source>
        <translation>Faites glisser une clé de côté pour son heure et vers le haut pour son alpha, ou déplacez le début d’une phase. Un double-clic ajoute une clé. Le pointillé indique le degré de nuit.
Les flèches déplacent la clé, Espace choisit la suivante, Inser en ajoute une et Suppr la retire.</translation>
    </message>
    <message>
        <source>Key %1 of %2, at %3, alpha %4</source>
        <translation>Clé %1 sur %2, à %3, alpha %4</translation>
    </message>
</context>
<context>
    <name>welkin::DiskSync</name>
    <message>
        <source>Follow the files to the new folder</source>
        <translation>Suivre les fichiers dans le nouveau dossier</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
</context>
<context>
    <name>welkin::Dock</name>
    <message>
        <source>Drag to move this panel</source>
        <translation>Faites glisser pour déplacer ce panneau</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
</context>
<context>
    <name>welkin::DockArea</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspects</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Journée</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>METAR</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Console</translation>
    </message>
</context>
<context>
    <name>welkin::DocumentRecoveries</name>
    <message>
        <source>Recovering %1…</source>
        <translation>Récupération&#xa0;: %1…</translation>
    </message>
</context>
<context>
    <name>welkin::DocumentTabs</name>
    <message>
        <source>Open documents</source>
        <translation>Documents ouverts</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Aucun fichier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>welkin::DrawingNote</name>
    <message>
        <source>Out of date, drawing…</source>
        <translation>Mise à jour de l’image…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dessin en cours…</translation>
    </message>
</context>
<context>
    <name>welkin::DriftGroup</name>
    <message>
        <source>Drift</source>
        <translation>Particules</translation>
    </message>
    <message>
        <source>Which Drift</source>
        <translation>Choix du Drift</translation>
    </message>
    <message>
        <source>The drift that is edited below: one of the file&apos;s, or one of the village&apos;s own.</source>
        <translation>Les particules modifiées ci-dessous&#xa0;: celles du fichier, ou celles du village.</translation>
    </message>
</context>
<context>
    <name>welkin::DriverGroup</name>
    <message>
        <source>Driver&apos;s view</source>
        <translation>Vue du conducteur</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Rouler</translation>
    </message>
    <message>
        <source>Ride along the track while the weather&apos;s story plays.</source>
        <translation>Rouler sur la voie pendant que le temps évolue.</translation>
    </message>
    <message>
        <source>Signal and board ahead</source>
        <translation>Signal et panneau devant</translation>
    </message>
    <message>
        <source>Distance to the signal</source>
        <translation>Distance du signal</translation>
    </message>
    <message>
        <source>How far along the track the signal and the board stand.</source>
        <translation>À quelle distance le long de la voie se trouvent le signal et le panneau.</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Stand on the track</source>
        <translation>Aller sur la voie</translation>
    </message>
    <message>
        <source>Put the camera in a cab on the nearest track.</source>
        <translation>Placer la caméra en cabine sur la voie la plus proche.</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>Faire demi-tour</translation>
    </message>
    <message>
        <source>Speed of the ride</source>
        <translation>Vitesse du parcours</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Place a lit signal and a dark board beside the track.</source>
        <translation>Placer un signal allumé et un panneau sombre au bord de la voie.</translation>
    </message>
    <message>
        <source>Stand on a track to read from how far they are seen.</source>
        <translation>Placez-vous sur une voie pour lire de quelle distance ils se voient.</translation>
    </message>
    <message>
        <source>Place them to read from how far each is seen.</source>
        <translation>Cochez pour savoir de quelle distance chacun se voit.</translation>
    </message>
    <message>
        <source>The train&apos;s speed, in game time.</source>
        <translation>La vitesse du train, en temps de jeu.</translation>
    </message>
</context>
<context>
    <name>welkin::DurationField</name>
    <message>
        <source>&apos;%1&apos; is not a length of time. Write it as 10 min, 45 s or 1 h 30 min.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une durée. Écrivez 10 min, 45 s ou 1 h 30 min.</translation>
    </message>
</context>
<context>
    <name>welkin::EffectBanner</name>
    <message>
        <source>Preview it</source>
        <translation>Voir dans l’aperçu</translation>
    </message>
    <message>
        <source>Add to the game</source>
        <translation>Ajouter au jeu</translation>
    </message>
    <message>
        <source>Add to the game: %1</source>
        <translation>Ajouter au jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Write this effect&apos;s options into the game&apos;s code.</source>
        <translation>Écrire les options de cet effet dans le code du jeu.</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Aperçu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Show this effect, although the game does not have it. No file changes.</source>
        <translation>Montrer cet effet, bien que le jeu ne l’ait pas. Aucun fichier ne change.</translation>
    </message>
    <message>
        <source>The game makes no %1 in %2.</source>
        <translation>Le jeu ne crée pas de %1 dans %2.</translation>
    </message>
    <message>
        <source>The game makes no %1.</source>
        <translation>Le jeu ne crée pas de %1.</translation>
    </message>
    <message>
        <source>Its options are in the code. To make the effect, a scene needs: %1</source>
        <translation>Ses options sont dans le code. Pour créer l’effet, une scène a besoin de&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::EffectGroup</name>
    <message>
        <source>Add one</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>This file has no grade, which tints the whole picture. Add one to try it in the preview.</source>
        <translation>Ce fichier n’a pas d’étalonnage, qui teinte toute l’image. Ajoutez-en un pour l’essayer dans l’aperçu.</translation>
    </message>
    <message>
        <source>This file has no sway definition, which moves a tree or a flag in the wind. Add one to try it in the preview.</source>
        <translation>Ce fichier ne définit aucun balancement, qui agite un arbre ou un drapeau au vent. Ajoutez-en un pour l’essayer dans l’aperçu.</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::EffectsPanel</name>
    <message>
        <source>Grade</source>
        <translation>Étalonnage</translation>
    </message>
    <message>
        <source>Limit of all grades</source>
        <translation>Limite des étalonnages</translation>
    </message>
    <message>
        <source>How it is laid on</source>
        <translation>Mode d’application</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Balancement</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Accessoire</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Découpe</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Drop a sprite of yours on the window to see how it is cut, and to watch it sway.</source>
        <translation>Déposez l’un de vos sprites sur la fenêtre pour voir sa découpe et le regarder se balancer.</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Painted weather</source>
        <translation>Météo peinte</translation>
    </message>
    <message>
        <source>Painted life</source>
        <translation>Nature peinte</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Particules</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Oiseaux</translation>
    </message>
    <message>
        <source>Insects</source>
        <translation>Insectes</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <translation>Papillons</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Lucioles</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Chimney smoke</source>
        <translation>Fumée de cheminée</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Battement de cœur</translation>
    </message>
    <message>
        <source>Smooth light</source>
        <translation>Lumière douce</translation>
    </message>
</context>
<context>
    <name>welkin::EntryTable</name>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The weather&apos;s name: clear, rain, snow, ash, fog, or one of your own.</source>
        <translation>Le nom de la météo&#xa0;: clear, rain, snow, ash, fog, ou l’un des vôtres.</translation>
    </message>
    <message>
        <source>How often it is rolled, against the other weights of this list. From 0 up.</source>
        <translation>La fréquence de son tirage, face aux autres poids de cette liste. À partir de 0.</translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation>Ajouter une entrée</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>Supprimer l’entrée</translation>
    </message>
    <message>
        <source>Move entry</source>
        <translation>Déplacer l’entrée</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Its part of all the weights. Type a share such as 20% to set its weight.</source>
        <translation>Sa part de tous les poids. Saisissez une part comme 20&#xa0;% pour régler son poids.</translation>
    </message>
    <message>
        <source>Each slot picks its strength at random between the weakest and the strongest. From 0 to 1.</source>
        <translation>Chaque créneau tire son intensité entre le minimum et le maximum. De 0 à 1.</translation>
    </message>
</context>
<context>
    <name>welkin::ErrorPlot</name>
    <message>
        <source>Clock error</source>
        <translation>Écart d’horloge</translation>
    </message>
    <message>
        <source>Game seconds by which each player&apos;s clock is ahead of the server&apos;s. Past the dashed line the client sets the clock, which is a world time-jump: the marks below.
Left and Right read the values, and Up and Down pick the player.</source>
        <translation>L’avance de l’horloge de chaque joueur sur celle du serveur, en secondes de jeu. Au-delà du pointillé, le client règle l’horloge, ce qui fait sauter le temps du monde&#xa0;: ce sont les marques du bas.
Gauche et Droite lisent les valeurs, Haut et Bas choisissent le joueur.</translation>
    </message>
    <message>
        <source>At %1: not joined yet</source>
        <translation>À %1&#xa0;: pas encore arrivé</translation>
    </message>
    <message>
        <source>At %1: %2 s behind</source>
        <translation>À %1&#xa0;: %2 s de retard</translation>
    </message>
    <message>
        <source>At %1: %2 s ahead</source>
        <translation>À %1&#xa0;: %2 s d’avance</translation>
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
        <translation>sauts de temps</translation>
    </message>
</context>
<context>
    <name>welkin::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Hold the clouds still</source>
        <translation>Immobiliser les nuages</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Autre taille</translation>
    </message>
    <message>
        <source>As it is shown</source>
        <translation>Comme à l’écran</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>In pixels, up to %1 a side.</source>
        <translation>En pixels, jusqu’à %1 de côté.</translation>
    </message>
    <message>
        <source>Only the open file has a before and an after.</source>
        <translation>Seul le fichier ouvert a un avant et un après.</translation>
    </message>
    <message>
        <source>How many pictures, from 1 to %L1.</source>
        <translation>Le nombre d’images, de 1 à %L1.</translation>
    </message>
    <message>
        <source>Only the light moves.</source>
        <translation>Seule la lumière bouge.</translation>
    </message>
    <message numerus="yes">
        <source>The first %n frame(s) are saved.</source>
        <translation>
            <numerusform>La première image est enregistrée.</numerusform>
            <numerusform>Les %n premières images sont enregistrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Enregistré&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n frame(s), from %1 on.</source>
        <translation>
            <numerusform>%n image enregistrée, à partir de %1.</numerusform>
            <numerusform>%n images enregistrées, à partir de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>The file&apos;s clock or table cannot be read. See Problems.</source>
        <translation>L’horloge ou la table du fichier est illisible. Voir Problèmes.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Rendu…</translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n frame(s) of that name in this folder?</source>
        <translation>
            <numerusform>Remplacer l’image de ce nom dans ce dossier ?</numerusform>
            <numerusform>Remplacer les %n images de ce nom dans ce dossier&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Images par seconde</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Type d’export</translation>
    </message>
    <message>
        <source>A still</source>
        <translation>Une image fixe</translation>
    </message>
    <message>
        <source>A moving picture (WebP)</source>
        <translation>Une image animée (WebP)</translation>
    </message>
    <message>
        <source>Numbered frames</source>
        <translation>Des images numérotées</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Première image</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Dernière image</translation>
    </message>
    <message>
        <source>An earlier hour is that of the next day.</source>
        <translation>Une heure antérieure est celle du lendemain.</translation>
    </message>
    <message>
        <source>How fast the moving picture plays.</source>
        <translation>La vitesse de lecture de l’image animée.</translation>
    </message>
    <message>
        <source>The end comes before the beginning.</source>
        <translation>La fin vient avant le début.</translation>
    </message>
    <message>
        <source>The backdrop fills %1 × %2.</source>
        <translation>Le fond occupe %1 × %2.</translation>
    </message>
    <message>
        <source>Save the Moving Picture</source>
        <translation>Enregistrer l’image animée</translation>
    </message>
    <message>
        <source>%1 of %2 drawn</source>
        <translation>Dessin&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Common sizes</source>
        <translation>Tailles courantes</translation>
    </message>
    <message>
        <source>In game time.</source>
        <translation>En heure du jeu.</translation>
    </message>
    <message>
        <source>%1 of game time plays in %2.</source>
        <translation>%1 de temps de jeu se joue en %2.</translation>
    </message>
</context>
<context>
    <name>welkin::FileCommands</name>
    <message>
        <source>Everything that Welkin opens (%1)</source>
        <translation>Tout ce que Welkin ouvre (%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first, or choose another name.</source>
        <translation>%1 est ouvert dans un autre onglet. Fermez-le d’abord, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Pictures that Welkin saved (*.png)</source>
        <translation>Images enregistrées par Welkin (*.png)</translation>
    </message>
    <message>
        <source>The Game&apos;s Scenery Folder</source>
        <translation>Dossier des scènes du jeu</translation>
    </message>
    <message>
        <source>Open a Game&apos;s Folder</source>
        <translation>Ouvrir le dossier d’un jeu</translation>
    </message>
    <message>
        <source>Reading the text…</source>
        <translation>Lecture du texte…</translation>
    </message>
</context>
<context>
    <name>welkin::FindPanel</name>
    <message>
        <source>Where to find</source>
        <translation>Où chercher</translation>
    </message>
    <message>
        <source>Weather to find</source>
        <translation>Météo à chercher</translation>
    </message>
    <message>
        <source>Stronger than</source>
        <translation>Plus forte que</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Time of day to find</source>
        <translation>Moment du jour à chercher</translation>
    </message>
    <message>
        <source>From this hour</source>
        <translation>À partir de cette heure</translation>
    </message>
    <message>
        <source>Until this hour</source>
        <translation>Jusqu’à cette heure</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>The strength that the weather must exceed, from 0 to 100%. For a preset, how far its transition has come.</source>
        <translation>L’intensité que la météo doit dépasser, de 0 à 100&#xa0;%. Pour un préréglage, l’avancement de sa transition.</translation>
    </message>
    <message>
        <source>Go to the last time that this held (Shift+Enter)</source>
        <translation>Aller à l’occurrence précédente (Maj+Entrée)</translation>
    </message>
    <message>
        <source>Go to the next time that this holds (Enter)</source>
        <translation>Aller à l’occurrence suivante (Entrée)</translation>
    </message>
    <message>
        <source>With a DayClock, the lengths are in real time and the hour is the game&apos;s.</source>
        <translation>Avec une DayClock, les durées sont en temps réel et l’heure est celle du jeu.</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Résultat de la recherche</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>A place of the table, the preset scheduler&apos;s run, or the scenery&apos;s changes.</source>
        <translation>Un lieu de la table, le déroulement du planificateur de préréglages, ou les changements de la scène.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>A kind of weather, and the strength that it must exceed.</source>
        <translation>Un type de temps, et l’intensité qu’il doit dépasser.</translation>
    </message>
    <message>
        <source>above</source>
        <translation>plus de</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Any weather</source>
        <translation>Toute météo</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>À toute heure</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>It has not come and gone in the last %1.</source>
        <translation>Aucun épisode terminé depuis %1.</translation>
    </message>
    <message>
        <source>A phase of the day, or a range of hours in game time.</source>
        <translation>Une phase du jour, ou une plage d’heures du jeu.</translation>
    </message>
</context>
<context>
    <name>welkin::FindingsModel</name>
    <message>
        <source>Ctrl+Enter makes the fix.</source>
        <translation>Ctrl+Entrée applique la correction.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
</context>
<context>
    <name>welkin::ForecastGroup</name>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>Roll the next hours&apos; random weather ahead, to see it and change it.</source>
        <translation>Tirez d’avance la météo des prochaines heures, pour la voir et la modifier.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Change this step</source>
        <translation>Modifier cette étape</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Supprimer cette étape</translation>
    </message>
    <message>
        <source>%1 from %2 real time</source>
        <translation>%1 dès %2, heure réelle</translation>
    </message>
    <message numerus="yes">
        <source>The next %n hour(s)</source>
        <translation>
            <numerusform>Pour %n heure</numerusform>
            <numerusform>Pour %n heures</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the forecast</source>
        <translation>Effacer la prévision</translation>
    </message>
    <message>
        <source>Replace the forecast of %1 with a new one?</source>
        <translation>Remplacer la prévision de %1 par une nouvelle&#xa0;?</translation>
    </message>
    <message>
        <source>Clear the forecast of %1?</source>
        <translation>Effacer la prévision de %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>welkin::GenusPicker</name>
    <message>
        <source>Genus</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Étage supérieur</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Étage moyen</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Étage inférieur</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Cumuliformes</translation>
    </message>
</context>
<context>
    <name>welkin::GroundProgress</name>
    <message>
        <source>Loading the ground</source>
        <translation>Chargement du terrain</translation>
    </message>
    <message>
        <source>Loading has stopped</source>
        <translation>Le chargement est arrêté</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Load the ground</source>
        <translation>Charger le terrain</translation>
    </message>
</context>
<context>
    <name>welkin::Group</name>
    <message>
        <source>Fold or unfold: %1</source>
        <translation>Replier ou déplier&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::HeightProfile</name>
    <message>
        <source>Top of the fog</source>
        <translation>Sommet du brouillard</translation>
    </message>
    <message>
        <source>The height of the tracks along the route. Drag the line to set how high the fog reaches.
Up and Down move it by 1 m, and Page Up and Page Down by 10 m.</source>
        <translation>L’altitude des voies le long de la ligne. Faites glisser le trait pour régler la hauteur du brouillard.
Haut et Bas le déplacent de 1 m, Page préc. et Page suiv. de 10 m.</translation>
    </message>
    <message>
        <source>Fog up to %1 m</source>
        <translation>Brouillard jusqu’à %1 m</translation>
    </message>
    <message>
        <source>No fog: drag this line up</source>
        <translation>Pas de brouillard&#xa0;: montez ce trait</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Cloud base %1 m</source>
        <translation>Base des nuages %1 m</translation>
    </message>
</context>
<context>
    <name>welkin::HistoryExport</name>
    <message>
        <source>Export the History</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
    <message>
        <source>Entries so far: %L1</source>
        <translation>Entrées lues&#xa0;: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n entry(s) to %1.</source>
        <translation>
            <numerusform>%n entrée exportée vers %1.</numerusform>
            <numerusform>%n entrées exportées vers %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The history was not exported. %1</source>
        <translation>L’historique n’a pas été exporté. %1</translation>
    </message>
    <message>
        <source>The connection to the server is lost.</source>
        <translation>La connexion au serveur est perdue.</translation>
    </message>
</context>
<context>
    <name>welkin::HistoryModel</name>
    <message>
        <source>Real time</source>
        <translation>Heure réelle</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
</context>
<context>
    <name>welkin::HistoryView</name>
    <message>
        <source>All kinds</source>
        <translation>Tous types</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>Edits of the plan</source>
        <translation>Modifications du plan</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Refus</translation>
    </message>
    <message>
        <source>Logins and keys</source>
        <translation>Connexions et clés</translation>
    </message>
    <message>
        <source>Starts, stops and reloads</source>
        <translation>Démarrages, arrêts et rechargements</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>Rechercher dans l’historique</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Finds the entries that have all of these words. Put a phrase in double quotes.</source>
        <translation>Trouve les entrées qui contiennent tous ces mots. Mettez une expression entre guillemets droits.</translation>
    </message>
    <message>
        <source>Real time of the entries</source>
        <translation>Heure réelle des entrées</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Heure réelle</translation>
    </message>
    <message>
        <source>On this computer&apos;s clock. 03:00 shows 15 minutes on either side of it, 2027-01-04 a day, and 22:00..06:00 a stretch.</source>
        <translation>À l’horloge de cet ordinateur. 03:00 montre 15 minutes de part et d’autre, 2027-01-04 un jour, et 22:00..06:00 une période.</translation>
    </message>
    <message>
        <source>Kind of the entries</source>
        <translation>Type des entrées</translation>
    </message>
    <message>
        <source>Bucket of the entries</source>
        <translation>Bucket des entrées</translation>
    </message>
    <message>
        <source>Export these entries as CSV</source>
        <translation>Exporter ces entrées en CSV</translation>
    </message>
    <message>
        <source>All buckets</source>
        <translation>Tous buckets</translation>
    </message>
    <message>
        <source>The history has no such entry.</source>
        <translation>L’historique n’a aucune entrée de ce genre.</translation>
    </message>
    <message>
        <source>Reading the history needs an identity that the server&apos;s ACL lists.</source>
        <translation>Lire l’historique demande une identité inscrite dans l’ACL du serveur.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>En attente du serveur…</translation>
    </message>
    <message>
        <source>Attach to a server to see who changed what, and when.</source>
        <translation>Connectez-vous à un serveur pour voir qui a changé quoi, et quand.</translation>
    </message>
    <message>
        <source>Write the time as 03:00, 2027-01-04, 2027-01-04 03:00 or 22:00..06:00.</source>
        <translation>Écrivez l’heure ainsi&#xa0;: 03:00, 2027-01-04, 2027-01-04 03:00 ou 22:00..06:00.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Random weather</source>
        <translation>Météo aléatoire</translation>
    </message>
</context>
<context>
    <name>welkin::HoldBanner</name>
    <message>
        <source>End now</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>What holds now</source>
        <translation>Ce qui est en vigueur</translation>
    </message>
    <message>
        <source>What wins</source>
        <translation>Ce qui l’emporte</translation>
    </message>
    <message>
        <source>Go back at once. A weekly rule comes again the next time.</source>
        <translation>Revenir aussitôt. Une règle hebdomadaire reprend la fois suivante.</translation>
    </message>
</context>
<context>
    <name>welkin::HourField</name>
    <message>
        <source>&apos;%1&apos; is not a time of day. Write it as 21:40.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une heure. Écrivez-la sous la forme 21:40.</translation>
    </message>
</context>
<context>
    <name>welkin::KeyActions</name>
    <message>
        <source>Add key</source>
        <translation>Ajouter une clé</translation>
    </message>
    <message>
        <source>Add a key at the playhead: a weather that the scenery reaches at that hour.</source>
        <translation>Ajouter une clé à l’heure affichée&#xa0;: une météo que la scène atteint à cette heure.</translation>
    </message>
    <message>
        <source>Duplicate key</source>
        <translation>Dupliquer la clé</translation>
    </message>
    <message>
        <source>Copy this key to the playhead. If a key is there already, the copy goes after the last one.</source>
        <translation>Copier cette clé à l’heure affichée. Si une clé s’y trouve déjà, la copie va après la dernière.</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Supprimer la clé</translation>
    </message>
    <message>
        <source>Delete this key, and its event.</source>
        <translation>Supprimer cette clé et son événement.</translation>
    </message>
    <message>
        <source>Copy its weather</source>
        <translation>Copier sa météo</translation>
    </message>
    <message>
        <source>Paste as a new key</source>
        <translation>Coller comme nouvelle clé</translation>
    </message>
    <message>
        <source>Play the change</source>
        <translation>Lire le changement</translation>
    </message>
    <message>
        <source>Watch the change to this key, in a few seconds.</source>
        <translation>Voir en quelques secondes le changement qui mène à cette clé.</translation>
    </message>
    <message>
        <source>Show its event in the text</source>
        <translation>Montrer son événement dans le texte</translation>
    </message>
    <message>
        <source>Previous key</source>
        <translation>Clé précédente</translation>
    </message>
    <message>
        <source>Edit the key before this one.</source>
        <translation>Modifier la clé précédente.</translation>
    </message>
    <message>
        <source>Next key</source>
        <translation>Clé suivante</translation>
    </message>
    <message>
        <source>Edit the next key.</source>
        <translation>Modifier la clé suivante.</translation>
    </message>
    <message>
        <source>Starting weather</source>
        <translation>Météo initiale</translation>
    </message>
    <message>
        <source>Go back to editing the weather that the scenery starts with.</source>
        <translation>Revenir à la météo avec laquelle la scène commence.</translation>
    </message>
</context>
<context>
    <name>welkin::KeyBanner</name>
    <message>
        <source>Hour of the key</source>
        <translation>Heure de la clé</translation>
    </message>
    <message>
        <source>Length of the change</source>
        <translation>Durée du changement</translation>
    </message>
    <message>
        <source>What is being edited</source>
        <translation>Élément en cours de modification</translation>
    </message>
    <message>
        <source>The hour on the game&apos;s clock by which the weather has become this.</source>
        <translation>L’heure du jeu à laquelle la météo est devenue celle-ci.</translation>
    </message>
    <message>
        <source>How long the change takes on the game&apos;s clock, such as 10 min or 1 h 30 min.</source>
        <translation>La durée du changement à l’horloge du jeu, par exemple 10 min ou 1 h 30 min.</translation>
    </message>
    <message>
        <source>Editing the starting weather, at %1</source>
        <translation>Vous modifiez la météo initiale, à %1</translation>
    </message>
    <message>
        <source>Editing the key at %1</source>
        <translation>Vous modifiez la clé de %1</translation>
    </message>
    <message>
        <source>Editing the event &apos;%1&apos;</source>
        <translation>Vous modifiez «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Reached at</source>
        <translation>Atteinte à</translation>
    </message>
    <message>
        <source>over</source>
        <comment>as in: at 09:00, over 10 min</comment>
        <translation>en</translation>
    </message>
    <message>
        <source>For a later change, add a key.</source>
        <translation>Pour la changer ensuite, ajoutez une clé.</translation>
    </message>
</context>
<context>
    <name>welkin::KeyLane</name>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Double-click to add a key, and click one to edit its weather. Drag it to another hour, or drag the beginning of its change. Ctrl drags a copy, and Shift drags finely.
Left and Right pick a key. With Ctrl they move it, and with Shift the beginning of its change.
Insert adds a key, Ctrl+C and Ctrl+V copy and paste, Delete deletes, P plays the change, and Esc goes back to the start.</source>
        <translation>Double-cliquez pour ajouter une clé, et cliquez sur une clé pour modifier sa météo. Faites-la glisser vers une autre heure, ou faites glisser le début de son changement. Ctrl fait glisser une copie, et Maj affine.
Gauche et Droite choisissent une clé. Avec Ctrl elles la déplacent, et avec Maj le début de son changement.
Inser ajoute une clé, Ctrl+C et Ctrl+V copient et collent, Suppr supprime, P lit le changement et Échap revient au début.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a scenery</comment>
        <translation>Début</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>welkin::KeysDialog</name>
    <message>
        <source>Time and weather</source>
        <translation>Heure et météo</translation>
    </message>
    <message>
        <source>Admin: every command, and keys</source>
        <translation>Admin&#xa0;: toutes les commandes et les clés</translation>
    </message>
    <message>
        <source>Owner: everything</source>
        <translation>Propriétaire&#xa0;: tout</translation>
    </message>
    <message>
        <source>No rights: %1</source>
        <translation>Aucun droit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>%1 (expired)</source>
        <translation>%1 (expirée)</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Révoquer…</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Droits</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Expire</translation>
    </message>
    <message>
        <source>Add the key</source>
        <translation>Ajouter la clé</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckets</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>A new key</source>
        <translation>Nouvelle clé</translation>
    </message>
    <message>
        <source>What the history calls the key&apos;s holder.</source>
        <translation>Le nom du détenteur de la clé dans l’historique.</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Clé publique</translation>
    </message>
    <message>
        <source>Its holder makes it with Create an identity, or with welkin keygen.</source>
        <translation>Son détenteur la crée avec Créer une identité, ou avec welkin keygen.</translation>
    </message>
    <message>
        <source>You can give only those that you have.</source>
        <translation>Vous ne pouvez donner que ceux que vous avez.</translation>
    </message>
    <message>
        <source>With numbers here, the key changes only those buckets.</source>
        <translation>Avec des numéros ici, la clé ne modifie que ces buckets.</translation>
    </message>
    <message>
        <source>From then on the key can only watch.</source>
        <translation>Ensuite, la clé ne permet plus que d’observer.</translation>
    </message>
    <message>
        <source>Paste the public key, or its ACL entry</source>
        <translation>Collez la clé publique, ou son entrée d’ACL</translation>
    </message>
    <message>
        <source>The whole server, or numbers such as 5, 6</source>
        <translation>Tout le serveur, ou des numéros comme 5, 6</translation>
    </message>
    <message numerus="yes">
        <source>In %n hour(s)</source>
        <translation>
            <numerusform>Dans %n heure</numerusform>
            <numerusform>Dans %n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>Dans %n jour</numerusform>
            <numerusform>Dans %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Whole server</source>
        <translation>Tout le serveur</translation>
    </message>
    <message>
        <source>That is no public key. One has 44 letters, and ends with an equals sign.</source>
        <translation>Ce n’est pas une clé publique. Elle compte 44 caractères et se termine par un signe égal.</translation>
    </message>
    <message>
        <source>%1 is not a bucket&apos;s number.</source>
        <translation>%1 n’est pas un numéro de bucket.</translation>
    </message>
    <message>
        <source>%1 can attach now.</source>
        <translation>%1 peut maintenant se connecter.</translation>
    </message>
    <message>
        <source>Revoke the key of %1? Its holder can then only watch, also on an open connection.</source>
        <translation>Révoquer la clé de %1&#xa0;? Son détenteur ne pourra plus qu’observer, même sur une connexion ouverte.</translation>
    </message>
    <message>
        <source>The key of %1 is revoked.</source>
        <translation>La clé de %1 est révoquée.</translation>
    </message>
</context>
<context>
    <name>welkin::KeysPanel</name>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>début</translation>
    </message>
    <message>
        <source>List of keys</source>
        <translation>Liste des clés</translation>
    </message>
    <message>
        <source>A key is the weather that is reached at an hour. Add one, or double-click the timeline&apos;s Keys lane, and then shape it in the Weather panel.</source>
        <translation>Une clé est la météo atteinte à une heure donnée. Ajoutez-en une, ou double-cliquez sur la piste Clés de la frise, puis réglez-la dans le panneau Météo.</translation>
    </message>
</context>
<context>
    <name>welkin::LabPanel</name>
    <message>
        <source>Rate to try</source>
        <translation>Cadence à essayer</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Durée de l’essai</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Simulated players</source>
        <translation>Joueurs simulés</translation>
    </message>
    <message>
        <source>The one that is chosen in the Live panel.</source>
        <translation>Celui qui est choisi dans le panneau Direct.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Remove the player</source>
        <translation>Retirer le joueur</translation>
    </message>
    <message>
        <source>Clock to try</source>
        <translation>Horloge à essayer</translation>
    </message>
    <message>
        <source>The lab runs a copy of the attached server with its draft, or else the open file&apos;s settings. It changes neither.</source>
        <translation>Le labo fait tourner une copie du serveur connecté avec son brouillon ou, à défaut, les réglages du fichier ouvert. Il ne modifie ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>Clock as it is</source>
        <translation>Horloge actuelle</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Figée</translation>
    </message>
    <message>
        <source>At rate</source>
        <translation>À la cadence</translation>
    </message>
    <message>
        <source>Game seconds to a real one, from 0 to 120. The game&apos;s own is 8.</source>
        <translation>Secondes de jeu par seconde réelle, de 0 à 120. La cadence propre au jeu est 8.</translation>
    </message>
    <message>
        <source>Real minutes to simulate, from 1 to 60.</source>
        <translation>Minutes réelles à simuler, de 1 à 60.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>A player&apos;s world jumps every %1 s.</source>
        <translation>Le monde d’un joueur saute toutes les %1 s.</translation>
    </message>
    <message>
        <source>Add a player with +.</source>
        <translation>Ajoutez un joueur avec +.</translation>
    </message>
    <message>
        <source>No world time-jump.</source>
        <translation>Aucun saut de temps.</translation>
    </message>
    <message>
        <source>World time-jumps in all: %1.</source>
        <translation>Sauts de temps au total&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Players start in bucket %1</source>
        <translation>Les joueurs partent du bucket %1</translation>
    </message>
</context>
<context>
    <name>welkin::LampGroup</name>
    <message>
        <source>Lamps</source>
        <translation>Lampes</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>Placer au clic</translation>
    </message>
    <message>
        <source>Which lamp</source>
        <translation>Choix de la lampe</translation>
    </message>
    <message>
        <source>Remove lamp</source>
        <translation>Supprimer la lampe</translation>
    </message>
    <message>
        <source>Add a lamp where the hero stands</source>
        <translation>Ajouter une lampe là où se tient le héros</translation>
    </message>
    <message>
        <source>Lamps make holes in the night. Add some to see your backdrop lit.</source>
        <translation>Les lampes éclairent la nuit. Ajoutez-en pour voir votre fond sous leur lumière.</translation>
    </message>
    <message>
        <source>The lamp that is edited below.</source>
        <translation>La lampe modifiée ci-dessous.</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>Lampe %1</translation>
    </message>
    <message>
        <source>Add lamp</source>
        <translation>Ajouter une lampe</translation>
    </message>
    <message>
        <source>While this is on, a click on the picture adds a lamp, a drag moves one, and a right click takes one away.</source>
        <translation>Tant que ceci est actif, un clic sur l’image ajoute une lampe, un glissement en déplace une, et un clic droit en retire une.</translation>
    </message>
    <message>
        <source>Move lamp</source>
        <translation>Déplacer la lampe</translation>
    </message>
    <message>
        <source>Lamp %1, unknown</source>
        <translation>Lampe %1, inconnue</translation>
    </message>
    <message>
        <source>Lamp %1, carried</source>
        <translation>Lampe %1, portée</translation>
    </message>
    <message>
        <source>The preview goes without this lamp, since &apos;%1&apos; has no fixed value.</source>
        <translation>L’aperçu se passe de cette lampe, car «&#xa0;%1&#xa0;» n’a pas de valeur fixe.</translation>
    </message>
    <message>
        <source>Calls without fixed arguments, which are not shown: %1.</source>
        <translation>Appels sans arguments fixes, non affichés&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>welkin::LegacyKeyGroup</name>
    <message>
        <source>Cloud and fog, set at once</source>
        <translation>Nuages et brouillard, réglés d’un coup</translation>
    </message>
    <message>
        <source>This event adds its figures to the present ones.</source>
        <translation>Cet événement ajoute ses valeurs aux valeurs actuelles.</translation>
    </message>
    <message>
        <source>This older kind of event has only these two figures, and the game makes the weather below out of them. For a gradual change, or for any other value, add a key.</source>
        <translation>Cet ancien type d’événement n’a que ces deux valeurs, dont le jeu tire la météo ci-dessous. Pour un changement progressif, ou pour toute autre valeur, ajoutez une clé.</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Définir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unticked, this is left as it is</source>
        <translation>Sans la coche, la valeur reste telle quelle</translation>
    </message>
    <message>
        <source>Fog range</source>
        <translation>Portée du brouillard</translation>
    </message>
</context>
<context>
    <name>welkin::LegacyReadout</name>
    <message>
        <source>Overcast</source>
        <translation>Nébulosité</translation>
    </message>
    <message>
        <source>Fog range</source>
        <translation>Portée du brouillard</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Above 1: drives lamps, the rain sound and wet friction.</source>
        <translation>Au-delà de 1&#xa0;: agit sur les lampes, le bruit de pluie et l’adhérence.</translation>
    </message>
    <message>
        <source>Drives lamps; above 1, the rain sound and friction too.</source>
        <translation>Agit sur les lampes&#xa0;; au-delà de 1, aussi sur le bruit de pluie et l’adhérence.</translation>
    </message>
    <message>
        <source>Rules the clouds, lamps, rain sound and friction.</source>
        <translation>Régit les nuages, les lampes, le bruit de pluie et l’adhérence.</translation>
    </message>
    <message>
        <source>Rules the visibility and the haze.</source>
        <translation>Régit la visibilité et la brume.</translation>
    </message>
    <message>
        <source>Scripts read both from __simulation.weather.</source>
        <translation>Les scripts lisent les deux dans __simulation.weather.</translation>
    </message>
</context>
<context>
    <name>welkin::LivePanel</name>
    <message>
        <source>Live picture</source>
        <translation>Image en direct</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>A routing bucket, from 0 to 4294967295. Players start in 0.
Enter opens it, even if it has no weather of its own yet.</source>
        <translation>Un bucket de routage, de 0 à 4294967295. Les joueurs commencent dans le 0.
Entrée l’ouvre, même s’il n’a pas encore de météo propre.</translation>
    </message>
    <message>
        <source>Open this bucket</source>
        <translation>Ouvrir ce bucket</translation>
    </message>
    <message>
        <source>Whose sun</source>
        <translation>Origine du soleil</translation>
    </message>
    <message>
        <source>A server sends the hour and the weather, but no place or date. The pictures take those from the site of the server&apos;s own file, if that is open.</source>
        <translation>Un serveur envoie l’heure et la météo, mais ni lieu ni date. Les images les prennent dans le site du fichier du serveur, s’il est ouvert.</translation>
    </message>
    <message>
        <source>The sun is drawn for latitude %L1° on %2.</source>
        <translation>Le soleil est dessiné pour la latitude %L1°, le %2.</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckets</translation>
    </message>
    <message>
        <source>Show the chosen bucket in the picture, instead of the open file.</source>
        <translation>Afficher dans l’image le bucket choisi, au lieu du fichier ouvert.</translation>
    </message>
    <message>
        <source>Open bucket</source>
        <translation>Ouvrir le bucket</translation>
    </message>
</context>
<context>
    <name>welkin::LiveSession</name>
    <message>
        <source>Embedded server</source>
        <translation>Serveur intégré</translation>
    </message>
    <message>
        <source>The open file has errors, so the server runs on Open77&apos;s own presets until they are mended.</source>
        <translation>Le fichier ouvert contient des erreurs&#xa0;: le serveur utilise les préréglages d’Open77 tant qu’elles ne sont pas corrigées.</translation>
    </message>
    <message>
        <source>Not attached to a server.</source>
        <translation>Aucun serveur connecté.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>The server&apos;s name, and then the scope&apos;s.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 (connection lost)</source>
        <translation>%1, %2 (connexion perdue)</translation>
    </message>
    <message>
        <source>%1, %2 (preview, not applied)</source>
        <translation>%1, %2 (aperçu, non appliqué)</translation>
    </message>
</context>
<context>
    <name>welkin::LogView</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Log of changes</source>
        <translation>Journal des changements</translation>
    </message>
    <message>
        <source>Select a change to take it back with Revert.</source>
        <translation>Sélectionnez un changement, puis cliquez sur Défaire.</translation>
    </message>
    <message>
        <source>Each change appears here with who made it, if the server lists your identity.</source>
        <translation>Chaque changement apparaît ici avec son auteur, si votre identité est inscrite sur le serveur.</translation>
    </message>
    <message>
        <source>Select a change to take back.</source>
        <translation>Sélectionnez un changement à défaire.</translation>
    </message>
    <message>
        <source>Take back: %1</source>
        <translation>Défaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>The log has no change to %1.</source>
        <translation>Le journal n’a aucun changement pour %1.</translation>
    </message>
    <message>
        <source>That change was to %1. Choose that bucket to take it back.</source>
        <translation>Ce changement concerne %1. Choisissez ce bucket pour le défaire.</translation>
    </message>
    <message>
        <source>Someone else has changed this bucket, and Revert may take that back:

%1

Revert all the same?</source>
        <translation>Quelqu’un d’autre a modifié ce bucket, et son changement risque d’être annulé aussi&#xa0;:

%1

Défaire quand même&#xa0;?</translation>
    </message>
</context>
<context>
    <name>welkin::LookGallery</name>
    <message>
        <source>Looks</source>
        <translation>Aspects</translation>
    </message>
    <message>
        <source>&amp;Save a Copy to Share…</source>
        <translation>&amp;Enregistrer une copie à partager…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
</context>
<context>
    <name>welkin::LookGroup</name>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Kind of weather</source>
        <translation>Type de temps</translation>
    </message>
    <message>
        <source>Remove this look</source>
        <translation>Supprimer cet aspect</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Give this kind a look</source>
        <translation>Donner un aspect à ce type</translation>
    </message>
    <message>
        <source>Its textures</source>
        <translation>Ses textures</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>The kind of weather whose look is edited below.</source>
        <translation>Le type de temps dont l’aspect est modifié ci-dessous.</translation>
    </message>
    <message>
        <source>Without a look, a kind of weather draws nothing.</source>
        <translation>Sans aspect, un type de temps ne dessine rien.</translation>
    </message>
    <message>
        <source>Show this kind in the village at full strength, whatever the table rolls.</source>
        <translation>Montrer ce type dans le village à pleine intensité, quoi que tire la table.</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>Nouveau type</translation>
    </message>
    <message>
        <source>petals, mist, …</source>
        <translation>petals, mist, …</translation>
    </message>
    <message>
        <source>Type the name of a kind to make a look for it.</source>
        <translation>Tapez le nom d’un type pour lui créer un aspect.</translation>
    </message>
    <message>
        <source>Remove look</source>
        <translation>Supprimer l’aspect</translation>
    </message>
    <message>
        <source>A PNG of yours to draw for this texture key.</source>
        <translation>Un de vos PNG, à dessiner pour cette clé de texture.</translation>
    </message>
    <message>
        <source>Add look</source>
        <translation>Ajouter un aspect</translation>
    </message>
</context>
<context>
    <name>welkin::LooksPanel</name>
    <message>
        <source>Save as a look…</source>
        <translation>Enregistrer l’aspect…</translation>
    </message>
    <message>
        <source>Keep the weather that you are editing among your looks, for any file.</source>
        <translation>Garder la météo en cours de modification parmi vos aspects, pour n’importe quel fichier.</translation>
    </message>
    <message>
        <source>Add a look from a file…</source>
        <translation>Ajouter un aspect depuis un fichier…</translation>
    </message>
    <message>
        <source>Copy the &amp;Weather</source>
        <translation>Copier la &amp;météo</translation>
    </message>
    <message>
        <source>Copy the whole weather, for another key, preset or file.</source>
        <translation>Copier toute la météo, pour une autre clé, un autre préréglage ou un autre fichier.</translation>
    </message>
    <message>
        <source>&amp;Paste a Weather</source>
        <translation>Co&amp;ller une météo</translation>
    </message>
    <message>
        <source>Replace the whole weather with a copied one, a weather section or a METAR.</source>
        <translation>Remplacer toute la météo par une météo copiée, une section weather ou un METAR.</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>Aspect&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::ManualPage</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
</context>
<context>
    <name>welkin::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Rechercher dans cette page</translation>
    </message>
</context>
<context>
    <name>welkin::MatchList</name>
    <message>
        <source>Coming times</source>
        <translation>Prochaines occurrences</translation>
    </message>
    <message>
        <source>Click a time, or use the arrow keys, to go there.</source>
        <translation>Cliquez sur une occurrence, ou utilisez les flèches, pour vous y rendre.</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>No time to go to. Ask for another weather, place or hour.</source>
        <translation>Aucune occurrence. Demandez une autre météo, un autre lieu ou une autre heure.</translation>
    </message>
</context>
<context>
    <name>welkin::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a Sa&amp;mple</source>
        <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Tout enregistrer</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Read Text As</source>
        <translation>Encodage du texte</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Re&amp;chercher…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Rechercher le &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Aller à</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>Page d’&amp;accueil</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Onglet &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Onglet &amp;précédent</translation>
    </message>
    <message>
        <source>N&amp;ext Panel</source>
        <translation>Panneau s&amp;uivant</translation>
    </message>
    <message>
        <source>P&amp;revious Panel</source>
        <translation>Panneau p&amp;récédent</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Réinitialiser la &amp;disposition</translation>
    </message>
    <message>
        <source>&amp;Search for a Command…</source>
        <translation>&amp;Rechercher une commande…</translation>
    </message>
    <message>
        <source>Search for a command, a value, a file or a topic (%1)</source>
        <translation>Rechercher une commande, une valeur, un fichier ou un sujet (%1)</translation>
    </message>
    <message>
        <source>Help with This &amp;Panel</source>
        <translation>&amp;Aide sur ce panneau</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Raccourcis &amp;clavier</translation>
    </message>
    <message>
        <source>&amp;About Welkin</source>
        <translation>À &amp;propos de Welkin</translation>
    </message>
    <message>
        <source>About Welkin</source>
        <translation>À propos de Welkin</translation>
    </message>
    <message>
        <source>Welkin %1, a studio for a game&apos;s sky.

It uses QScintilla, which puts this program under the GNU GPL, version 3.
The stars are those of the Bright Star Catalogue.</source>
        <translation>Welkin %1, un studio pour le ciel d’un jeu.

Il utilise QScintilla, ce qui place ce programme sous licence GNU GPL, version 3.
Les étoiles sont celles du Bright Star Catalogue.</translation>
    </message>
    <message>
        <source>The &amp;Game&apos;s Scenery Folder…</source>
        <translation>Dossier des scènes du &amp;jeu…</translation>
    </message>
    <message>
        <source>Weather &amp;Keys</source>
        <translation>Clés mé&amp;téo</translation>
    </message>
    <message>
        <source>&amp;Find Weather…</source>
        <translation>&amp;Rechercher une météo…</translation>
    </message>
    <message>
        <source>A Real &amp;Day from Reports…</source>
        <translation>Une &amp;journée réelle d’après des METAR…</translation>
    </message>
    <message>
        <source>&amp;Bookmark the Moment…</source>
        <translation>&amp;Ajouter le Moment aux signets…</translation>
    </message>
    <message>
        <source>&amp;Copy the Moment</source>
        <translation>&amp;Copier le Moment</translation>
    </message>
    <message>
        <source>&amp;Paste a Moment</source>
        <translation>Co&amp;ller un Moment</translation>
    </message>
    <message>
        <source>&amp;Open a Picture&apos;s Moment…</source>
        <translation>&amp;Ouvrir le Moment d’une image…</translation>
    </message>
    <message>
        <source>&amp;Save the Picture…</source>
        <translation>&amp;Enregistrer l’image…</translation>
    </message>
    <message>
        <source>Contact S&amp;heet…</source>
        <translation>&amp;Planche-contact…</translation>
    </message>
    <message>
        <source>&amp;Copy System Information</source>
        <translation>Copier les &amp;informations système</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>Ex&amp;porter</translation>
    </message>
    <message>
        <source>&amp;Export a Still or a Moving Picture…</source>
        <translation>E&amp;xporter une image fixe ou animée…</translation>
    </message>
    <message>
        <source>Other Panels</source>
        <translation>Autres panneaux</translation>
    </message>
</context>
<context>
    <name>welkin::MomentCommands</name>
    <message>
        <source>Save the picture, with its Moment</source>
        <translation>Enregistrer l’image, avec son Moment</translation>
    </message>
    <message>
        <source>Copy this Moment as one line of text</source>
        <translation>Copier ce Moment en une ligne de texte</translation>
    </message>
    <message>
        <source>Copied this Moment as one line of text.</source>
        <translation>Ce Moment a été copié en une ligne de texte.</translation>
    </message>
    <message>
        <source>The clipboard holds no Moment. Copy the whole line that starts with %1.</source>
        <translation>Le presse-papiers ne contient aucun Moment. Copiez toute la ligne qui commence par %1.</translation>
    </message>
    <message>
        <source>Open a Picture&apos;s Moment</source>
        <translation>Ouvrir le Moment d’une image</translation>
    </message>
    <message>
        <source>Pictures that Welkin saved (*.png)</source>
        <translation>Images enregistrées par Welkin (*.png)</translation>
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
        <translation>Passage à %1.</translation>
    </message>
</context>
<context>
    <name>welkin::NameDialog</name>
    <message>
        <source>Name bucket %1</source>
        <translation>Nommer le bucket %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Such as event</source>
        <translation>Par exemple course</translation>
    </message>
    <message>
        <source>The bucket goes by its number alone.</source>
        <translation>Le bucket n’aura que son numéro.</translation>
    </message>
    <message>
        <source>Every admin sees this name, and every command takes it: %1</source>
        <translation>Chaque administrateur voit ce nom, et chaque commande l’accepte&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::NewAmbienceDialog</name>
    <message>
        <source>Day</source>
        <translation>Journée</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Climat</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Pick a day and a climate to start from. Every value can be changed later.</source>
        <translation>Choisissez une journée et un climat de départ. Chaque valeur peut être changée ensuite.</translation>
    </message>
</context>
<context>
    <name>welkin::NewFileDialog</name>
    <message>
        <source>New: %1</source>
        <translation>Nouveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pick the look to start from. The file begins at the hour and the date of its picture.</source>
        <translation>Choisissez l’aspect de départ. Le fichier commence à l’heure et à la date de son image.</translation>
    </message>
</context>
<context>
    <name>welkin::NumberBox</name>
    <message>
        <source>From %1 to %2%3.</source>
        <translation>De %1 à %2%3.</translation>
    </message>
    <message>
        <source>%1 is not possible here, so the value is %2.</source>
        <translation>%1 n’est pas possible ici, donc la valeur est %2.</translation>
    </message>
    <message>
        <source>That is out of range, so %1 is taken.</source>
        <translation>C’est hors limites, donc la valeur retenue est %1.</translation>
    </message>
    <message>
        <source>Rounded to %1.</source>
        <translation>Arrondi à %1.</translation>
    </message>
</context>
<context>
    <name>welkin::ObjectPicker</name>
    <message>
        <source>Which %1</source>
        <translation>Choix de %1</translation>
    </message>
    <message>
        <source>The file has several of these. This one is edited here and shown in the preview.</source>
        <translation>Le fichier en a plusieurs. Celui-ci est modifié ici et montré dans l’aperçu.</translation>
    </message>
</context>
<context>
    <name>welkin::OktaBar</name>
    <message>
        <source>Cover</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>%1 of 8 oktas</source>
        <translation>%1 sur 8 octas</translation>
    </message>
</context>
<context>
    <name>welkin::OptionForm</name>
    <message>
        <source>Reset: %1</source>
        <translation>Réinitialiser&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::OptionRow</name>
    <message>
        <source>Reset: %1</source>
        <translation>Réinitialiser&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take it out of the file, so that the default applies.</source>
        <translation>Le retirer du fichier, pour que la valeur par défaut s’applique.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Définir</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Définir&#xa0;: %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>One more: %1</source>
        <translation>Un de plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>One fewer: %1</source>
        <translation>Un de moins&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::OriginTag</name>
    <message>
        <source>default</source>
        <translation>par défaut</translation>
    </message>
    <message>
        <source>Nothing in the file gives this value.</source>
        <translation>Rien dans le fichier ne donne cette valeur.</translation>
    </message>
    <message>
        <source>atmo</source>
        <translation>atmo</translation>
    </message>
    <message>
        <source>Worked out from &apos;atmo&apos; in %1.</source>
        <translation>Déduit de «&#xa0;atmo&#xa0;» dans %1.</translation>
    </message>
    <message>
        <source>config</source>
        <translation>config</translation>
    </message>
    <message>
        <source>From &apos;config&apos; in %1.</source>
        <translation>Vient de «&#xa0;config&#xa0;» dans %1.</translation>
    </message>
    <message>
        <source>report</source>
        <translation>METAR</translation>
    </message>
    <message>
        <source>From the weather report in %1.</source>
        <translation>Vient du METAR dans %1.</translation>
    </message>
    <message>
        <source>include</source>
        <translation>include</translation>
    </message>
    <message>
        <source>From a parameter given to the include %1.</source>
        <translation>Vient d’un paramètre passé au fichier inclus %1.</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>entrée</translation>
    </message>
    <message>
        <source>From an entry in %1.</source>
        <translation>Vient d’une entrée dans %1.</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Réinitialiser&#xa0;: %1</translation>
    </message>
    <message>
        <source>Show where it comes from: %1</source>
        <translation>Montrer l’origine&#xa0;: %1</translation>
    </message>
    <message>
        <source>this file</source>
        <translation>ce fichier</translation>
    </message>
    <message>
        <source>climate</source>
        <translation>climat</translation>
    </message>
    <message>
        <source>An example of what the game generates for &apos;climate&apos; in %1.</source>
        <translation>Un exemple de ce que le jeu génère pour «&#xa0;climate&#xa0;» dans %1.</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>This key takes the value over from the weather before it, and follows when that changes.</source>
        <translation>Cette clé reprend la valeur de la météo précédente, et la suit quand elle change.</translation>
    </message>
    <message>
        <source>this key</source>
        <translation>cette clé</translation>
    </message>
    <message>
        <source>This key sets the value, in %1.</source>
        <translation>Cette clé fixe la valeur, dans %1.</translation>
    </message>
    <message>
        <source>Keep as before: %1</source>
        <translation>Laisser inchangé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::OtherHalfChooser</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Bookmark to compare with</source>
        <translation>Signet à comparer</translation>
    </message>
    <message>
        <source>The file for the left picture</source>
        <translation>Le fichier de l’image de gauche</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>A commit, a branch or a tag of git, such as HEAD~1 or main. Enter reads it.</source>
        <translation>Un commit, une branche ou une étiquette de git, comme HEAD~1 ou main. Entrée lance la lecture.</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Comparer avec</translation>
    </message>
</context>
<context>
    <name>welkin::OwnLookCommands</name>
    <message>
        <source>Add Looks</source>
        <translation>Ajouter des aspects</translation>
    </message>
    <message>
        <source>Looks (*.welkin)</source>
        <translation>Aspects (*.welkin)</translation>
    </message>
    <message>
        <source>Save a Copy of the Look</source>
        <translation>Enregistrer une copie de l’aspect</translation>
    </message>
    <message>
        <source>Remove the look &apos;%1&apos;? Its file is deleted:
%2

Files that use it keep their weather.</source>
        <translation>Supprimer l’aspect «&#xa0;%1&#xa0;»&#xa0;? Son fichier sera effacé&#xa0;:
%2

Les fichiers qui l’utilisent gardent leur météo.</translation>
    </message>
    <message>
        <source>You have a look &apos;%1&apos; already. Replace it?

Choose No to give this one another name.</source>
        <translation>Vous avez déjà un aspect «&#xa0;%1&#xa0;». Le remplacer&#xa0;?

Choisissez Non pour donner un autre nom à celui-ci.</translation>
    </message>
    <message>
        <source>Save as a Look</source>
        <translation>Enregistrer comme aspect</translation>
    </message>
    <message>
        <source>The name of the look:</source>
        <translation>Nom de l’aspect&#xa0;:</translation>
    </message>
</context>
<context>
    <name>welkin::PaneLayout</name>
    <message>
        <source>Right picture</source>
        <translation>Image de droite</translation>
    </message>
    <message>
        <source>Left picture</source>
        <translation>Image de gauche</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Ce qui est affiché</translation>
    </message>
    <message>
        <source>Back to the file</source>
        <translation>Retour au fichier</translation>
    </message>
    <message>
        <source>Use this weather</source>
        <translation>Utiliser cette météo</translation>
    </message>
    <message>
        <source>Leave this saved Moment, and show the open file again</source>
        <translation>Quitter ce Moment enregistré et réafficher le fichier ouvert</translation>
    </message>
    <message>
        <source>Replace the weather that you are editing with that of this saved Moment</source>
        <translation>Remplacer la météo en cours de modification par celle de ce Moment enregistré</translation>
    </message>
</context>
<context>
    <name>welkin::PhaseGroup</name>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Phases are names for parts of the day, such as dusk, that the game can ask for. Go to an hour and press + to add one.</source>
        <translation>Les phases nomment des parties du jour, comme le crépuscule, que le jeu peut demander. Allez à une heure et appuyez sur + pour en ajouter une.</translation>
    </message>
    <message>
        <source>Add a phase at the hour shown</source>
        <translation>Ajouter une phase à l’heure affichée</translation>
    </message>
    <message>
        <source>Name of phase %1</source>
        <translation>Nom de la phase %1</translation>
    </message>
    <message>
        <source>Start of phase %1</source>
        <translation>Début de la phase %1</translation>
    </message>
    <message>
        <source>Remove phase %1</source>
        <translation>Supprimer la phase %1</translation>
    </message>
    <message>
        <source>What the game calls this part of the day.</source>
        <translation>Le nom que le jeu donne à cette partie du jour.</translation>
    </message>
    <message>
        <source>Rename phase</source>
        <translation>Renommer la phase</translation>
    </message>
    <message>
        <source>Move phase</source>
        <translation>Déplacer la phase</translation>
    </message>
    <message>
        <source>Remove phase</source>
        <translation>Supprimer la phase</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>Ajouter une phase</translation>
    </message>
    <message>
        <source>Where the phase begins: 0 is midnight, and 0.5 is noon. An hour such as 20:15 can be typed too.</source>
        <translation>Le début de la phase&#xa0;: 0 est minuit, et 0,5 est midi. On peut aussi saisir une heure telle que 20:15.</translation>
    </message>
</context>
<context>
    <name>welkin::PictureRow</name>
    <message>
        <source>Use picture</source>
        <translation>Utiliser l’image</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>Image&#xa0;: %1</translation>
    </message>
    <message>
        <source>No picture: %1</source>
        <translation>Pas d’image&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go without it</source>
        <translation>S’en passer</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Images (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Remove picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Choose a PNG…</source>
        <translation>Choisir un PNG…</translation>
    </message>
</context>
<context>
    <name>welkin::PixelView</name>
    <message>
        <source>Pixel preview</source>
        <translation>Aperçu en pixels</translation>
    </message>
    <message>
        <source>The arrow keys, or W, A, S and D, walk the hero.</source>
        <translation>Les flèches, ou W, A, S et D, font marcher le héros.</translation>
    </message>
    <message>
        <source>The village cannot be shown: this display offers no OpenGL.</source>
        <translation>Le village ne peut pas être affiché&#xa0;: cet écran n’offre pas OpenGL.</translation>
    </message>
    <message>
        <source>The village cannot be drawn, but editing works as usual.
%1</source>
        <translation>Le village ne peut pas être dessiné, mais l’édition fonctionne normalement.
%1</translation>
    </message>
</context>
<context>
    <name>welkin::PlaceGroup</name>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Add place</source>
        <translation>Ajouter un lieu</translation>
    </message>
    <message>
        <source>Remove place</source>
        <translation>Supprimer le lieu</translation>
    </message>
    <message>
        <source>Name of the place</source>
        <translation>Nom du lieu</translation>
    </message>
    <message>
        <source>Sky over the place</source>
        <translation>Ciel du lieu</translation>
    </message>
    <message>
        <source>Name of the sky</source>
        <translation>Nom du ciel</translation>
    </message>
    <message>
        <source>Remove the sky from all its places</source>
        <translation>Retirer le ciel de tous ses lieux</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The name seeds the dice, so another name gives another forecast.</source>
        <translation>Le nom sert de graine aux tirages&#xa0;: un autre nom donne une autre prévision.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Places under one sky share its kind of weather, and take only the strength from their own list.</source>
        <translation>Les lieux d’un même ciel partagent son type de temps, et ne prennent que l’intensité dans leur propre liste.</translation>
    </message>
    <message>
        <source>Rename place</source>
        <translation>Renommer le lieu</translation>
    </message>
    <message>
        <source>Change sky</source>
        <translation>Changer de ciel</translation>
    </message>
    <message>
        <source>Rename sky</source>
        <translation>Renommer le ciel</translation>
    </message>
    <message>
        <source>Remove sky</source>
        <translation>Supprimer le ciel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>A new sky</source>
        <translation>Un nouveau ciel</translation>
    </message>
    <message>
        <source>A place needs a name.</source>
        <translation>Un lieu doit avoir un nom.</translation>
    </message>
    <message>
        <source>A sky needs a name.</source>
        <translation>Un ciel doit avoir un nom.</translation>
    </message>
</context>
<context>
    <name>welkin::PlaceList</name>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Each bar is a slot, from the present one on. Its height is the weather&apos;s strength.</source>
        <translation>Chaque barre est un créneau, à partir de l’actuel. Sa hauteur est l’intensité de la météo.</translation>
    </message>
    <message>
        <source>This table has no place yet. Press + below to add one.</source>
        <translation>Cette table n’a pas encore de lieu. Appuyez sur + ci-dessous pour en ajouter un.</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>welkin::PlanDialog</name>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>One of the server&apos;s presets.</source>
        <translation>L’un des préréglages du serveur.</translation>
    </message>
</context>
<context>
    <name>welkin::PlanGroup</name>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Entrée)</translation>
    </message>
    <message>
        <source>%1 (Delete)</source>
        <translation>%1 (Suppr)</translation>
    </message>
</context>
<context>
    <name>welkin::PlanPanel</name>
    <message>
        <source>Renew</source>
        <translation>Renouveler</translation>
    </message>
    <message>
        <source>Note on the plan</source>
        <translation>Note sur le plan</translation>
    </message>
    <message>
        <source>Send the server the rules&apos; next dates.</source>
        <translation>Envoyer au serveur les prochaines dates des règles.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semaine</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>How much of the plan the timeline shows</source>
        <translation>Quelle part du plan la frise affiche</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Attach to a server, or start one, to plan its weather.</source>
        <translation>Connectez-vous à un serveur, ou démarrez-en un, pour planifier sa météo.</translation>
    </message>
    <message>
        <source>The server is not attached. This is what was last known of its plan.</source>
        <translation>Le serveur n’est pas connecté. Voici le dernier état connu de son plan.</translation>
    </message>
    <message>
        <source>The server knows the weekly rules&apos; dates only until %1.</source>
        <translation>Le serveur ne connaît les dates des règles hebdomadaires que jusqu’au %1.</translation>
    </message>
    <message>
        <source>The weekly rules have stopped: their dates ran out at %1.</source>
        <translation>Les règles hebdomadaires sont arrêtées&#xa0;: leurs dates sont épuisées depuis %1.</translation>
    </message>
    <message>
        <source>This Open77 is too old to store anything, so the plan is lost when it restarts.</source>
        <translation>Cet Open77 est trop ancien pour enregistrer quoi que ce soit&#xa0;: le plan sera perdu à son redémarrage.</translation>
    </message>
    <message>
        <source>The plan is lost when this server restarts. Start it with --state to keep it.</source>
        <translation>Le plan sera perdu au redémarrage de ce serveur. Lancez-le avec --state pour le garder.</translation>
    </message>
    <message>
        <source>The latest change wins: what you change while a rule runs stays as you set it.</source>
        <translation>Le dernier changement l’emporte&#xa0;: ce que vous modifiez pendant une règle reste.</translation>
    </message>
</context>
<context>
    <name>welkin::PlanTimeline</name>
    <message>
        <source>The plan in real time</source>
        <translation>Le plan en temps réel</translation>
    </message>
    <message>
        <source>Nothing is planned for %1.</source>
        <translation>Rien n’est prévu pour %1.</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Prévision&#xa0;: %1</translation>
    </message>
    <message>
        <source>At %1 real time, and it stays</source>
        <translation>%1, heure réelle, sans retour</translation>
    </message>
    <message>
        <source>From %1 to %2 real time</source>
        <translation>De %1 à %2, heure réelle</translation>
    </message>
    <message>
        <source>Double-click to add a rule for %1.</source>
        <translation>Double-cliquez pour ajouter une règle pour %1.</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Heure réelle</translation>
    </message>
    <message>
        <source>%1, overruled</source>
        <translation>%1, remplacée</translation>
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
        <translation>Latence</translation>
    </message>
    <message>
        <source>Milliseconds that a packet takes one way, from 0 to 10000.</source>
        <translation>Millisecondes que met un paquet dans un sens, de 0 à 10000.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Gigue</translation>
    </message>
    <message>
        <source>Milliseconds that a packet may take longer, from 0 to 10000.</source>
        <translation>Millisecondes qu’un paquet peut mettre en plus, de 0 à 10000.</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Whole seconds into the run at which the player connects.</source>
        <translation>Secondes entières depuis le début de l’essai, au bout desquelles le joueur se connecte.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>The time of day, such as 06:30, of a save that loads 5 s after joining. Empty for none.</source>
        <translation>L’heure, comme 06:30, d’une partie sauvegardée qui se charge 5 s après l’arrivée. Vide s’il n’y en a pas.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Buckets</translation>
    </message>
    <message>
        <source>Bucket@seconds: 5@60 0@120 moves to bucket 5 after 60 s, and to 0 after 120 s.</source>
        <translation>Bucket@secondes&#xa0;: 5@60 0@120 passe au bucket 5 après 60 s, et au 0 après 120 s.</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sauts</translation>
    </message>
    <message>
        <source>World time-jumps in this run.</source>
        <translation>Sauts du temps du monde pendant cet essai.</translation>
    </message>
</context>
<context>
    <name>welkin::PresetBanner</name>
    <message>
        <source>Whose sky</source>
        <translation>Choix du ciel</translation>
    </message>
    <message>
        <source>The preset whose sky this panel edits and the preview shows.</source>
        <translation>Le préréglage dont ce panneau modifie le ciel, et que montre l’aperçu.</translation>
    </message>
    <message>
        <source>The look of</source>
        <translation>Aspect de</translation>
    </message>
    <message>
        <source>the file&apos;s own sky</source>
        <translation>le ciel propre au fichier</translation>
    </message>
</context>
<context>
    <name>welkin::PresetList</name>
    <message>
        <source>%1% of the time</source>
        <translation>%1&#xa0;% du temps</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Weight %1 · %2–%3 min · %4 s</source>
        <translation>Poids %1 · %2–%3 min · %4 s</translation>
    </message>
    <message>
        <source>Random weather never repeats itself, and presets differ in length, so the share of time is not that of the weights.</source>
        <translation>La même météo n’est jamais tirée deux fois de suite et les préréglages n’ont pas la même durée&#xa0;: la part du temps ne correspond donc pas aux poids.</translation>
    </message>
</context>
<context>
    <name>welkin::PresetsPanel</name>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>This kind of file has no presets. Open an Open77 server&apos;s config.lua, or start one under File → New.</source>
        <translation>Ce type de fichier n’a pas de préréglages. Ouvrez le config.lua d’un serveur Open77, ou commencez par Fichier → Nouveau.</translation>
    </message>
    <message>
        <source>Server settings</source>
        <translation>Réglages du serveur</translation>
    </message>
    <message>
        <source>Add preset</source>
        <translation>Ajouter un préréglage</translation>
    </message>
    <message>
        <source>Copy preset</source>
        <translation>Dupliquer le préréglage</translation>
    </message>
    <message>
        <source>Delete preset</source>
        <translation>Supprimer le préréglage</translation>
    </message>
    <message>
        <source>Selected preset</source>
        <translation>Préréglage sélectionné</translation>
    </message>
    <message>
        <source>Edit its look</source>
        <translation>Modifier l’aspect</translation>
    </message>
    <message>
        <source>Name of the preset</source>
        <translation>Nom du préréglage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What commands and scripts call it.</source>
        <translation>Le nom que lui donnent les commandes et les scripts.</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Other names for it, parted by commas.</source>
        <translation>Ses autres noms, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Haze colour</source>
        <translation>Teinte de brume</translation>
    </message>
    <message>
        <source>Tints the haze of the look, for smog or dust. White leaves it plain.</source>
        <translation>Teinte la brume de l’aspect, pour du smog ou de la poussière. Le blanc la laisse neutre.</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>Renommer le préréglage</translation>
    </message>
    <message>
        <source>On the live server, &apos;%1&apos; is the weather of: %2.

If an Open77 server reloads this file without it, it discards every bucket&apos;s time and weather. Go on?</source>
        <translation>Sur le serveur en direct, «&#xa0;%1&#xa0;» est la météo de&#xa0;: %2.

Si un serveur Open77 recharge ce fichier sans lui, il abandonne l’heure et la météo de chaque bucket. Continuer&#xa0;?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>How much of the time it has in the long run. This sets its weight.</source>
        <translation>La part du temps qu’il occupe à long terme. Cela règle son poids.</translation>
    </message>
    <message>
        <source>What the server picks from</source>
        <translation>Préréglages tirés par le serveur</translation>
    </message>
</context>
<context>
    <name>welkin::PreviewArea</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Lecture ou pause</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>Direct&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not live: %1</source>
        <translation>Hors direct&#xa0;: %1</translation>
    </message>
    <message>
        <source>Saved Moment: pasted</source>
        <translation>Moment enregistré&#xa0;: collé</translation>
    </message>
    <message>
        <source>Saved Moment: %1</source>
        <translation>Moment enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>trying a change</source>
        <translation>essai d’un changement</translation>
    </message>
    <message>
        <source>As if the selected event ran at %1</source>
        <translation>Comme si l’événement sélectionné s’exécutait à %1</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Show this weather in a pixel-art village, where the arrow keys walk the hero.</source>
        <translation>Montrer cette météo dans un village en pixel art, où les flèches font marcher le héros.</translation>
    </message>
    <message>
        <source>Distance markers</source>
        <translation>Repères de distance</translation>
    </message>
    <message>
        <source>Dark boards at known distances show what a visibility means.</source>
        <translation>Des panneaux sombres à des distances connues montrent ce que vaut une visibilité.</translation>
    </message>
    <message>
        <source>As the game reads it</source>
        <translation>Comme dans le jeu</translation>
    </message>
    <message>
        <source>Show the weather that the game makes of this text, where that is not what was meant.</source>
        <translation>Montrer la météo que le jeu tire de ce texte, là où ce n’est pas celle qui était voulue.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Set a second picture beside this one, or wipe between the two.</source>
        <translation>Placer une seconde image à côté de celle-ci, ou passer de l’une à l’autre par un volet.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>Your file, following now</source>
        <translation>Votre fichier, à l’heure actuelle</translation>
    </message>
    <message>
        <source>Your file</source>
        <translation>Votre fichier</translation>
    </message>
    <message>
        <source>Preview in Pixel Art</source>
        <translation>Aperçu en pixel art</translation>
    </message>
    <message>
        <source>Preview in 3D</source>
        <translation>Aperçu en 3D</translation>
    </message>
</context>
<context>
    <name>welkin::PreviewOnlyTag</name>
    <message>
        <source>Copy as TypeScript</source>
        <translation>Copier en TypeScript</translation>
    </message>
    <message>
        <source>Copied as TypeScript.</source>
        <translation>Copié en TypeScript.</translation>
    </message>
</context>
<context>
    <name>welkin::ProblemsPanel</name>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Enter leads to the text. Ctrl+Enter makes the fix.</source>
        <translation>Entrée mène au texte. Ctrl+Entrée applique la correction.</translation>
    </message>
    <message>
        <source>No problems.
The game reads this file as it was meant.</source>
        <translation>Aucun problème.
Le jeu lit ce fichier comme prévu.</translation>
    </message>
    <message>
        <source>&amp;Repair What the Game Misreads</source>
        <translation>Réparer ce que le jeu lit &amp;mal</translation>
    </message>
    <message numerus="yes">
        <source>No problems, but for %n accepted in the text.</source>
        <translation>
            <numerusform>Aucun problème, hormis %n accepté dans le texte.</numerusform>
            <numerusform>Aucun problème, hormis %n acceptés dans le texte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>welkin::ProtocolGroup</name>
    <message>
        <source>Compatibility</source>
        <translation>Compatibilité</translation>
    </message>
    <message>
        <source>Cost of another protocol</source>
        <translation>Conséquences d’un autre protocole</translation>
    </message>
    <message>
        <source>Change this only with the weather resource itself. An Open77 server that reloads another protocol drops every bucket&apos;s time and weather.</source>
        <translation>Ne changez ceci qu’avec la ressource météo elle-même. Un serveur Open77 qui recharge un autre protocole perd l’heure et la météo de chaque bucket.</translation>
    </message>
    <message>
        <source>The saved file has protocol %1. When an Open77 server reloads this one, it drops every bucket&apos;s time and weather.</source>
        <translation>Le fichier enregistré a le protocole %1. Quand un serveur Open77 recharge celui-ci, il perd l’heure et la météo de chaque bucket.</translation>
    </message>
</context>
<context>
    <name>welkin::RangeFields</name>
    <message>
        <source>First hour</source>
        <translation>Heure de début</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Heure de fin</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
</context>
<context>
    <name>welkin::RealDayDialog</name>
    <message>
        <source>Day of the reports</source>
        <translation>Jour des messages</translation>
    </message>
    <message>
        <source>Write as keys</source>
        <translation>Écrire en clés</translation>
    </message>
    <message>
        <source>A Real Day</source>
        <translation>Une journée réelle</translation>
    </message>
    <message>
        <source>Findings about the reports</source>
        <translation>Constats sur les messages</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Takes the reports from the clipboard.</source>
        <translation>Prend les messages dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Takes the reports from a text or CSV file.</source>
        <translation>Prend les messages dans un fichier texte ou CSV.</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Whose reports to use. Stations are never mixed.</source>
        <translation>La station dont les messages servent. Les stations ne sont jamais mélangées.</translation>
    </message>
    <message>
        <source>Which day of the reports the scenery starts on. Its own date stays as it is.</source>
        <translation>Le jour des messages où la scène démarre. Sa propre date reste la même.</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Play a day that really happened</source>
        <translation>Jouez une journée qui a vraiment eu lieu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>Ce qui sera écrit</translation>
    </message>
    <message>
        <source>Writes the day into the scenery, as one step that can be undone.</source>
        <translation>Écrit la journée dans la scène, en une seule étape annulable.</translation>
    </message>
    <message>
        <source>Open Weather Reports</source>
        <translation>Ouvrir des messages météo</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n report(s)</source>
        <translation>
            <numerusform>%1, %n message</numerusform>
            <numerusform>%1, %n messages</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste or open METARs or a TAF, as NOAA, Ogimet, Iowa State or aviationweather.gov print them.
You see the day before anything is written.</source>
        <translation>Collez ou ouvrez des METAR ou un TAF, tels que les fournissent la NOAA, Ogimet, Iowa State ou aviationweather.gov.
Vous voyez la journée avant que rien ne soit écrit.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>The scenery has %n timed key(s). Replace them with this day?</source>
        <translation>
            <numerusform>La scène a %n clé à heure fixe. Remplacer par cette journée&#xa0;?</numerusform>
            <numerusform>La scène a %n clés à heure fixe. Remplacer par cette journée&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the keys…</source>
        <translation>Préparation des clés…</translation>
    </message>
    <message>
        <source>Write a real day</source>
        <translation>Écrire une journée réelle</translation>
    </message>
</context>
<context>
    <name>welkin::RealDayLanes</name>
    <message>
        <source>The day along time</source>
        <translation>La journée au fil du temps</translation>
    </message>
    <message>
        <source>Click to choose a report. Drag the start, or press Left and Right, to shift the day.</source>
        <translation>Cliquez pour choisir un message. Faites glisser le départ, ou appuyez sur Gauche et Droite, pour décaler la journée.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a scenery</comment>
        <translation>Début</translation>
    </message>
</context>
<context>
    <name>welkin::RealDayTable</name>
    <message>
        <source>Reports</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Space leaves the selected reports out, or takes them in.</source>
        <translation>Espace écarte les messages sélectionnés, ou les reprend.</translation>
    </message>
</context>
<context>
    <name>welkin::RealDayTableModel</name>
    <message>
        <source>Hour</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilité</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Nuages</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
    </message>
</context>
<context>
    <name>welkin::RealTimeField</name>
    <message>
        <source>Real time</source>
        <translation>Heure réelle</translation>
    </message>
    <message>
        <source>The real time, on which the game&apos;s clock and weather run. Paste an ISO time or Unix milliseconds from a player&apos;s report to go there.</source>
        <translation>L’heure réelle, que suivent l’horloge et la météo du jeu. Collez une heure ISO ou des millisecondes Unix du rapport d’un joueur pour vous y rendre.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time. Give one such as 2027-03-01T18:30Z, or Unix milliseconds.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une heure. Donnez par exemple 2027-03-01T18:30Z, ou des millisecondes Unix.</translation>
    </message>
</context>
<context>
    <name>welkin::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun fichier récent</translation>
    </message>
</context>
<context>
    <name>welkin::RecentList</name>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Remove from the List</source>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>None yet. Open a file, or drop one on this window:
a scenery, a game&apos;s TypeScript, a config.lua or a .welkin file.</source>
        <translation>Aucun fichier récent. Ouvrez-en un, ou déposez-le ici&#xa0;:
une scène, le TypeScript d’un jeu, un config.lua ou un .welkin.</translation>
    </message>
</context>
<context>
    <name>welkin::Recovery</name>
    <message>
        <source>Unsaved Work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Welkin ended before your changes to %1 were saved. The last was made at %2.

Recovering them writes no file until you save.</source>
        <translation>Welkin s’est arrêté avant l’enregistrement de vos modifications dans %1. La dernière date du %2.

Les récupérer n’écrit aucun fichier tant que vous n’enregistrez pas.</translation>
    </message>
    <message>
        <source>Unsaved work of %1 lies in %2, but cannot be recovered.

%3</source>
        <translation>Un travail non enregistré du %1 se trouve dans %2, mais ne peut pas être récupéré.

%3</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Redemander plus tard</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Reading unsaved work…</source>
        <translation>Lecture du travail non enregistré…</translation>
    </message>
</context>
<context>
    <name>welkin::RenderJobDialog</name>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>PNG, which carries its Moment (*.png)</source>
        <translation>PNG, qui porte son Moment (*.png)</translation>
    </message>
    <message>
        <source>JPEG (*.jpg *.jpeg)</source>
        <translation>JPEG (*.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The name must end in that of a picture format, such as .png or .jpg.</source>
        <translation>Le nom doit finir par l’extension d’un format d’image, telle que .png ou .jpg.</translation>
    </message>
    <message>
        <source>The name must end in .webp.</source>
        <translation>Le nom doit finir par .webp.</translation>
    </message>
</context>
<context>
    <name>welkin::ReportPanel</name>
    <message>
        <source>Use this report</source>
        <translation>Utiliser ce METAR</translation>
    </message>
    <message>
        <source>Weather report</source>
        <translation>Message METAR</translation>
    </message>
    <message>
        <source>Paste a METAR, such as
EPWA 27015KT 3000 -RA BR BKN008 OVC015 08/06</source>
        <translation>Collez un METAR, tel que
LFPG 27015KT 3000 -RA BR BKN008 OVC015 08/06</translation>
    </message>
    <message>
        <source>Writes the report into the file, respelt where the game would misread it, in place of the entries that it covers.</source>
        <translation>Écrit le METAR dans le fichier, à la place des entrées qu’il couvre, en le réécrivant là où le jeu le lirait mal.</translation>
    </message>
    <message>
        <source>Groups of the report</source>
        <translation>Groupes du METAR</translation>
    </message>
    <message>
        <source>Paste a weather report above. Each of its groups is explained here, and you can make it the weather of this file.</source>
        <translation>Collez un METAR ci-dessus. Chacun de ses groupes est expliqué ici, et vous pouvez en faire la météo de ce fichier.</translation>
    </message>
    <message>
        <source>The present weather</source>
        <translation>La météo actuelle</translation>
    </message>
    <message>
        <source>Copy as a report</source>
        <translation>Copier en METAR</translation>
    </message>
    <message>
        <source>Copy as a section</source>
        <translation>Copier en section</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ignoré</translation>
    </message>
    <message>
        <source>Cloud layer</source>
        <translation>Couche nuageuse</translation>
    </message>
    <message>
        <source>Use report</source>
        <translation>Utiliser le METAR</translation>
    </message>
    <message>
        <source>Which report</source>
        <translation>Choix du METAR</translation>
    </message>
    <message>
        <source>The text holds several reports. Choose the one to explain and to use.</source>
        <translation>Le texte contient plusieurs METAR. Choisissez celui à expliquer et à utiliser.</translation>
    </message>
    <message>
        <source>Report %1 of %2: %3</source>
        <translation>METAR %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Shows the day that several METARs or a TAF make, and can write it as keys.</source>
        <translation>Montre la journée que forment plusieurs METAR ou un TAF, et peut l’écrire en clés.</translation>
    </message>
    <message>
        <source>See the whole day…</source>
        <translation>Voir la journée…</translation>
    </message>
    <message>
        <source>A real day…</source>
        <translation>Journée réelle…</translation>
    </message>
</context>
<context>
    <name>welkin::RigView</name>
    <message>
        <source>Sway rig</source>
        <translation>Découpe du balancement</translation>
    </message>
    <message numerus="yes">
        <source>%n strip(s) move.</source>
        <translation>
            <numerusform>%n bande bouge.</numerusform>
            <numerusform>%n bandes bougent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing moves in this mode.</source>
        <translation>Rien ne bouge dans ce mode.</translation>
    </message>
</context>
<context>
    <name>welkin::RouteMap</name>
    <message>
        <source>Map of the route</source>
        <translation>Carte de la ligne</translation>
    </message>
    <message>
        <source>Click to put the camera there. Drag to move the map, and zoom with the wheel.
The arrow keys move it, + and - zoom, Home shows it all, and Enter goes to the cross.</source>
        <translation>Cliquez pour y placer la caméra. Faites glisser pour déplacer la carte, et zoomez à la molette.
Les flèches la déplacent, + et - zooment, Début montre tout, et Entrée mène à la croix.</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nuages</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>brouillard</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>dégagé</translation>
    </message>
</context>
<context>
    <name>welkin::RoutePanel</name>
    <message>
        <source>The line ends here.</source>
        <translation>La ligne s’arrête ici.</translation>
    </message>
    <message>
        <source>The route has not been read yet.</source>
        <translation>La ligne n’a pas encore été lue.</translation>
    </message>
    <message>
        <source>This file has no tracks and no terrain.</source>
        <translation>Ce fichier n’a ni voies ni terrain.</translation>
    </message>
    <message>
        <source>This scenery has no rail tracks.</source>
        <translation>Cette scène n’a pas de voie ferrée.</translation>
    </message>
    <message>
        <source>Top of the fog</source>
        <translation>Sommet du brouillard</translation>
    </message>
    <message>
        <source>The fog and the clouds now count from the lowest track: elevation %1 m.</source>
        <translation>Le brouillard et les nuages partent désormais de la voie la plus basse&#xa0;: altitude du sol %1 m.</translation>
    </message>
</context>
<context>
    <name>welkin::Row</name>
    <message>
        <source>In the file: %1</source>
        <translation>Dans le fichier&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::RuleDialog</name>
    <message>
        <source>Edit the rule</source>
        <translation>Modifier la règle</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>Nouvelle règle</translation>
    </message>
    <message>
        <source>Save the rule</source>
        <translation>Enregistrer la règle</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>Ajouter la règle</translation>
    </message>
    <message>
        <source>Weather or scene</source>
        <translation>Météo ou scénario</translation>
    </message>
    <message>
        <source>Begins, in real time</source>
        <translation>Début, en heure réelle</translation>
    </message>
    <message>
        <source>go back at</source>
        <translation>revenir à</translation>
    </message>
    <message>
        <source>Ends, in real time</source>
        <translation>Fin, en heure réelle</translation>
    </message>
    <message>
        <source>How long, in real time</source>
        <translation>Durée, en temps réel</translation>
    </message>
    <message>
        <source>%1 (scene: %2)</source>
        <translation>%1 (scénario&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Choose a weather or a scene</source>
        <translation>Choisissez une météo ou un scénario</translation>
    </message>
    <message>
        <source>A saved scene, or one of the server&apos;s presets.</source>
        <translation>Un scénario enregistré, ou l’un des préréglages du serveur.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bucket</translation>
    </message>
    <message>
        <source>Choose a bucket, or type its number.</source>
        <translation>Choisissez un bucket, ou tapez son numéro.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Every week</source>
        <translation>Chaque semaine</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Without this, the change stays until something else is set.</source>
        <translation>Sans cela, le changement reste jusqu’à ce qu’autre chose soit réglé.</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Heure réelle</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>Type a city. The rule keeps to that zone&apos;s clocks, also through summer time.</source>
        <translation>Tapez une ville. La règle suit les horloges de ce fuseau, heure d’été comprise.</translation>
    </message>
    <message>
        <source>Type a bucket&apos;s number, or choose one of these: %1</source>
        <translation>Tapez le numéro d’un bucket, ou choisissez parmi ceux-ci&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose what the rule applies.</source>
        <translation>Choisissez ce que la règle applique.</translation>
    </message>
    <message>
        <source>Choose a time zone from the list, such as Europe/Warsaw.</source>
        <translation>Choisissez un fuseau horaire dans la liste, par exemple Europe/Paris.</translation>
    </message>
    <message>
        <source>A weekly rule lasts up to a week, and a single one up to a year.</source>
        <translation>Une règle hebdomadaire dure au plus une semaine, et une règle unique au plus un an.</translation>
    </message>
    <message>
        <source>Choose the days of the week.</source>
        <translation>Choisissez les jours de la semaine.</translation>
    </message>
    <message>
        <source>It begins at once, and goes back at %1 on this computer&apos;s clock.</source>
        <translation>Elle commence aussitôt. Retour&#xa0;: %1 à l’horloge de cet ordinateur.</translation>
    </message>
    <message>
        <source>It begins %1: %2 on this computer&apos;s clock.</source>
        <translation>Elle commence %1&#xa0;: %2 à l’horloge de cet ordinateur.</translation>
    </message>
    <message>
        <source>That time is over.</source>
        <translation>Ce moment est passé.</translation>
    </message>
</context>
<context>
    <name>welkin::RuleGroup</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>A rule sets a weather or a scene at a real time, each week or once, and then goes back.</source>
        <translation>Une règle applique une météo ou un scénario à une heure réelle, chaque semaine ou une fois, puis rétablit l’état précédent.</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>Nouvelle règle</translation>
    </message>
    <message>
        <source>Edit the rule</source>
        <translation>Modifier la règle</translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation>Supprimer la règle</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A weather or a scene, and a bucket.</extracomment>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>Number %1, by %2</source>
        <translation>Numéro %1, par %2</translation>
    </message>
    <message>
        <source>now, until %1</source>
        <translation>en cours, fin %1</translation>
    </message>
    <message>
        <source>overruled, until %1</source>
        <translation>remplacée, fin %1</translation>
    </message>
    <message>
        <source>Remove %1 in %2?
%3

If it is running, the bucket goes back now.</source>
        <translation>Supprimer %1 dans %2&#xa0;?
%3

Si elle est en cours, le bucket retrouve aussitôt son état précédent.</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>en échec</translation>
    </message>
    <message>
        <source>will fail</source>
        <translation>échouera</translation>
    </message>
    <message>
        <source>The server has no preset %1.</source>
        <translation>Le serveur n’a pas de préréglage %1.</translation>
    </message>
</context>
<context>
    <name>welkin::SampleCard</name>
    <message>
        <source>%1 sample</source>
        <translation>Exemple %1</translation>
    </message>
</context>
<context>
    <name>welkin::SceneDialog</name>
    <message>
        <source>New scene</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>Modifier le scénario</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Enregistrer le scénario</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Heure du jeu</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Such as storm</source>
        <translation>Par exemple orage</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épinglage</translation>
    </message>
    <message>
        <source>random weather</source>
        <translation>météo aléatoire</translation>
    </message>
    <message>
        <source>weather pinned</source>
        <translation>météo épinglée</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>clock running</source>
        <translation>horloge en marche</translation>
    </message>
    <message>
        <source>clock frozen</source>
        <translation>horloge figée</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Give the scene a name.</source>
        <translation>Donnez un nom au scénario.</translation>
    </message>
    <message>
        <source>There is a scene of that name already.</source>
        <translation>Un scénario porte déjà ce nom.</translation>
    </message>
    <message>
        <source>Tick what the scene sets.</source>
        <translation>Cochez ce que le scénario règle.</translation>
    </message>
    <message>
        <source>What is not ticked stays as the bucket has it.</source>
        <translation>Ce qui n’est pas coché reste inchangé dans le bucket.</translation>
    </message>
    <message>
        <source>Rules that apply this scene change with it.</source>
        <translation>Les règles qui appliquent ce scénario changent avec lui.</translation>
    </message>
    <message>
        <source>Under another name it is saved as a copy.</source>
        <translation>Sous un autre nom, il est enregistré comme copie.</translation>
    </message>
</context>
<context>
    <name>welkin::SceneGroup</name>
    <message>
        <source>Scenes</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>A scene is a saved weather and game time, which one click applies.</source>
        <translation>Un scénario mémorise une météo et une heure du jeu, à appliquer d’un clic.</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>Modifier le scénario</translation>
    </message>
    <message>
        <source>Remove the scene</source>
        <translation>Supprimer le scénario</translation>
    </message>
    <message>
        <source>Apply now</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Its button, or Ctrl+Enter, applies it to the chosen bucket.</source>
        <translation>Son bouton, ou Ctrl+Entrée, l’applique au bucket choisi.</translation>
    </message>
    <message>
        <source>to %1 for %2</source>
        <extracomment>Where a scene is applied, and for how long.</extracomment>
        <translation>pour %1, pendant %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>Remove the scene %1?</source>
        <translation>Supprimer le scénario %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>welkin::ScopeForm</name>
    <message>
        <source>Follow the real clock</source>
        <translation>Suivre l’heure réelle</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Weather on the server</source>
        <translation>Météo sur le serveur</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Freeze the clock</source>
        <translation>Figer l’horloge</translation>
    </message>
    <message>
        <source>Pin the weather</source>
        <translation>Épingler la météo</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Hour on the server</source>
        <translation>Heure de la journée sur le serveur</translation>
    </message>
    <message>
        <source>Time on the server</source>
        <translation>Heure sur le serveur</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Apply to the server</source>
        <translation>Appliquer au serveur</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Write the time as 23:00.</source>
        <translation>Écrivez l’heure sous la forme 23:00.</translation>
    </message>
    <message>
        <source>A new time jumps the world of every player there.</source>
        <translation>Une nouvelle heure fait sauter le monde de chaque joueur qui s’y trouve.</translation>
    </message>
    <message>
        <source>The picture previews your changes. They reach the server when you apply them.</source>
        <translation>L’image prévisualise vos changements. Ils parviennent au serveur quand vous les appliquez.</translation>
    </message>
    <message>
        <source>The hour in the game, from 00:00 to 23:59.</source>
        <translation>L’heure dans le jeu, de 00:00 à 23:59.</translation>
    </message>
    <message>
        <source>Game seconds to a real one, from 0 to 120. The game&apos;s own is 8.</source>
        <translation>Secondes de jeu par seconde réelle, de 0 à 120. La cadence propre au jeu est 8.</translation>
    </message>
    <message>
        <source>One of the server&apos;s presets.</source>
        <translation>L’un des préréglages du serveur.</translation>
    </message>
    <message>
        <source>Hold the clock where it stands.</source>
        <translation>Arrêter l’horloge là où elle en est.</translation>
    </message>
    <message>
        <source>Set %1 on %2 to this computer&apos;s time and rate 1, at once.</source>
        <translation>Régler aussitôt «&#xa0;%1&#xa0;» sur %2 à l’heure de cet ordinateur et à la cadence 1.</translation>
    </message>
    <message>
        <source>Apply to %1 on %2</source>
        <translation>Appliquer&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Enter)</source>
        <translation>%1 (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>How long the change to another weather takes, from 0 to 300 s. Below 0 is the preset&apos;s own time.</source>
        <translation>Durée du passage à une autre météo, de 0 à 300 s. Sous 0, c’est la durée du préréglage.</translation>
    </message>
    <message>
        <source>Changed by %1.</source>
        <translation>Modifié par %1.</translation>
    </message>
    <message>
        <source>Name this bucket</source>
        <translation>Nommer ce bucket</translation>
    </message>
    <message>
        <source>Return to Default</source>
        <translation>Remettre par défaut</translation>
    </message>
    <message>
        <source>Go back after</source>
        <translation>Revenir après</translation>
    </message>
    <message>
        <source>How long, in real time</source>
        <translation>Durée, en temps réel</translation>
    </message>
    <message>
        <source>Save as a scene</source>
        <translation>Enregistrer comme scénario</translation>
    </message>
    <message>
        <source>Forget these changes, and show the bucket as it is.</source>
        <translation>Oublier ces changements et afficher le bucket tel qu’il est.</translation>
    </message>
    <message>
        <source>of real time</source>
        <translation>en temps réel</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Heure du jeu</translation>
    </message>
    <message>
        <source>Make the change, or apply a scene, for a while: 3 h, 45 min or 2 d. The server then goes back by itself.</source>
        <translation>Faire le changement, ou appliquer un scénario, pour un temps&#xa0;: 3 h, 45 min ou 2 j. Le serveur revient ensuite de lui-même.</translation>
    </message>
    <message>
        <source>%1 has changed since you began. Apply will show how.</source>
        <translation>%1 a changé entre-temps. Appliquer montrera en quoi.</translation>
    </message>
    <message>
        <source>A frozen clock makes each player&apos;s world jump every %1 s.</source>
        <translation>Une horloge figée fait sauter le monde de chaque joueur toutes les %1 s.</translation>
    </message>
    <message>
        <source>This rate makes each player&apos;s world jump every %1 s. Rate 8 does not.</source>
        <translation>Cette cadence fait sauter le monde de chaque joueur toutes les %1 s. Pas la cadence 8.</translation>
    </message>
    <message>
        <source>%1 has changed since you began:

%2

Apply your changes all the same?</source>
        <translation>%1 a changé entre-temps&#xa0;:

%2

Appliquer quand même vos changements&#xa0;?</translation>
    </message>
    <message>
        <source>Keep this weather: the server picks no other at random.</source>
        <translation>Garder cette météo&#xa0;: le serveur n’en tire pas d’autre au hasard.</translation>
    </message>
    <message>
        <source>Give %1 on %2 the time and weather of Default again, at once.</source>
        <translation>Rendre aussitôt l’heure et la météo par défaut à %1 sur %2.</translation>
    </message>
    <message>
        <source>Give %1 on %2 its own weather</source>
        <translation>Donner sa propre météo&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>Apply for %1 to %2 on %3</source>
        <translation>Appliquer pour %1&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>as preset</source>
        <translation>préréglé</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>fondu</translation>
    </message>
</context>
<context>
    <name>welkin::ScopeList</name>
    <message>
        <source>The server&apos;s weather authority is not running.</source>
        <translation>L’autorité météo du serveur est arrêtée.</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Buckets</translation>
    </message>
    <message>
        <source>Click a bucket, or use the arrow keys, to see it in the picture and change it below.</source>
        <translation>Cliquez sur un bucket, ou utilisez les flèches, pour le voir dans l’image et le modifier ci-dessous.</translation>
    </message>
    <message>
        <source>same as Default</source>
        <translation>comme «&#xa0;Par défaut&#xa0;»</translation>
    </message>
</context>
<context>
    <name>welkin::ScopePicture</name>
    <message>
        <source>last known</source>
        <translation>dernier connu</translation>
    </message>
    <message>
        <source>drawing…</source>
        <translation>dessin…</translation>
    </message>
</context>
<context>
    <name>welkin::ScriptFiles</name>
    <message>
        <source>Where to Make the Folder %1</source>
        <translation>Où créer le dossier %1</translation>
    </message>
    <message>
        <source>Something else has changed %1 since your edits began. Save yours over that?</source>
        <translation>Autre chose a modifié %1 depuis le début de vos modifications. Enregistrer les vôtres par-dessus&#xa0;?</translation>
    </message>
    <message>
        <source>Save the changes to the resource %1?</source>
        <translation>Enregistrer les modifications de la ressource %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>welkin::ScriptPanel</name>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Save the resource</source>
        <translation>Enregistrer la ressource</translation>
    </message>
    <message>
        <source>Stop the resource</source>
        <translation>Arrêter la ressource</translation>
    </message>
    <message>
        <source>Save the resource (Ctrl+S)</source>
        <translation>Enregistrer la ressource (Ctrl+S)</translation>
    </message>
    <message>
        <source>Stop the resource (Ctrl+Shift+Enter). What it did to the weather stays.</source>
        <translation>Arrêter la ressource (Ctrl+Maj+Entrée). Ce qu’elle a fait à la météo demeure.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Starts the resource afresh on the server inside Welkin, with your edits, saved or not (Ctrl+Enter).</source>
        <translation>Relance la ressource sur le serveur intégré, avec vos modifications, enregistrées ou non (Ctrl+Entrée).</translation>
    </message>
    <message>
        <source>Command for the embedded server</source>
        <translation>Commande pour le serveur intégré</translation>
    </message>
    <message>
        <source>Command, such as %1</source>
        <translation>Commande, comme %1</translation>
    </message>
    <message>
        <source>Goes to the server inside Welkin, as if typed at its console. Run a resource first.</source>
        <translation>Va au serveur intégré, comme si elle était tapée dans sa console. Exécutez d’abord une ressource.</translation>
    </message>
    <message>
        <source>&amp;New Resource</source>
        <translation>&amp;Nouvelle ressource</translation>
    </message>
    <message>
        <source>&amp;Open a Resource…</source>
        <translation>&amp;Ouvrir une ressource…</translation>
    </message>
    <message>
        <source>Open a Resource</source>
        <translation>Ouvrir une ressource</translation>
    </message>
    <message>
        <source>Manifests (%1)</source>
        <translation>Manifestes (%1)</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Ouvrir l’e&amp;xemple</translation>
    </message>
    <message>
        <source>Copy the &amp;Companion to a Server…</source>
        <translation>&amp;Copier le compagnon sur un serveur…</translation>
    </message>
    <message>
        <source>The Server&apos;s Resources Folder</source>
        <translation>Dossier des ressources du serveur</translation>
    </message>
    <message>
        <source>Copied. Add %1 to resources.load in server.jsonc.</source>
        <translation>Copié. Ajoutez %1 à resources.load dans server.jsonc.</translation>
    </message>
    <message>
        <source>client</source>
        <translation>client</translation>
    </message>
    <message>
        <source>Scripts run on the server inside Welkin. Detach from %1, and start that one?</source>
        <translation>Les scripts tournent sur le serveur intégré. Se déconnecter de %1 et démarrer celui-ci&#xa0;?</translation>
    </message>
    <message>
        <source>The server inside Welkin cannot start.</source>
        <translation>Le serveur intégré ne peut pas démarrer.</translation>
    </message>
    <message>
        <source>Not saved yet. Click for another resource.</source>
        <translation>Pas encore enregistrée. Cliquez pour une autre ressource.</translation>
    </message>
    <message>
        <source>Files of the resource</source>
        <translation>Fichiers de la ressource</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Press Run to start the resource on the server inside Welkin. What it prints appears here, and the Live panel shows its buckets.</source>
        <translation>Appuyez sur Exécuter pour lancer la ressource sur le serveur intégré à Welkin. Ce qu’elle affiche apparaît ici, et le panneau Direct montre ses buckets.</translation>
    </message>
</context>
<context>
    <name>welkin::ScriptsGroup</name>
    <message>
        <source>Add script</source>
        <translation>Ajouter un script</translation>
    </message>
    <message>
        <source>Further scripts</source>
        <translation>Autres scripts</translation>
    </message>
    <message>
        <source>Leave the script out</source>
        <translation>Écarter le script</translation>
    </message>
    <message>
        <source>Imports are followed anyway. Add the files that hold the rest of the game&apos;s ambience, to preview and edit them together.</source>
        <translation>Les imports sont suivis de toute façon. Ajoutez les fichiers qui contiennent le reste de l’ambiance du jeu, pour les prévisualiser et les modifier ensemble.</translation>
    </message>
</context>
<context>
    <name>welkin::ServerBar</name>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Ajouter un serveur</translation>
    </message>
    <message>
        <source>Edit this server</source>
        <translation>Modifier ce serveur</translation>
    </message>
    <message>
        <source>Forget this server</source>
        <translation>Oublier ce serveur</translation>
    </message>
    <message>
        <source>Attach to a running server…</source>
        <translation>Se connecter à un serveur en marche…</translation>
    </message>
    <message>
        <source>Get the right to change it…</source>
        <translation>Obtenir le droit de le modifier…</translation>
    </message>
    <message>
        <source>The server inside the studio, or one that you have added.</source>
        <translation>Le serveur intégré au studio, ou l’un de ceux que vous avez ajoutés.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Limitation</source>
        <translation>Limitation</translation>
    </message>
    <message>
        <source>A welkin-server, or an Open77 server through its RCON port.</source>
        <translation>Un welkin-server, ou un serveur Open77 par son port RCON.</translation>
    </message>
    <message>
        <source>Create an identity, and copy its entry for the server&apos;s ACL.</source>
        <translation>Créer une identité, et copier son entrée pour l’ACL du serveur.</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Connecter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Forget %1? Its identity file is kept.</source>
        <translation>Oublier %1&#xa0;? Son fichier d’identité est conservé.</translation>
    </message>
    <message>
        <source>Embedded server</source>
        <translation>Serveur intégré</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Déconnecter</translation>
    </message>
    <message>
        <source>Attach to %1 to see each of its buckets with its sky.</source>
        <translation>Connectez-vous à %1 pour voir chacun de ses buckets avec son ciel.</translation>
    </message>
    <message>
        <source>Start runs a server inside the studio, with the presets of the open file. Each of its buckets appears here with its sky, and you can set its time and weather.</source>
        <translation>Démarrer lance un serveur dans le studio, avec les préréglages du fichier ouvert. Chacun de ses buckets apparaît ici avec son ciel, et vous pouvez en régler l’heure et la météo.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>The RCON password of %1. It is not saved.</source>
        <translation>Le mot de passe RCON de %1. Il n’est pas enregistré.</translation>
    </message>
</context>
<context>
    <name>welkin::ServerDialog</name>
    <message>
        <source>Create an identity</source>
        <translation>Créer une identité</translation>
    </message>
    <message>
        <source>Copy its ACL entry</source>
        <translation>Copier son entrée d’ACL</translation>
    </message>
    <message>
        <source>Write a new ACL…</source>
        <translation>Écrire une ACL…</translation>
    </message>
    <message>
        <source>Anyone may watch a welkin-server. To change its weather, create an identity and have it listed in the server&apos;s ACL. An Open77 server (rcon://) asks for its password instead.</source>
        <translation>Tout le monde peut observer un welkin-server. Pour changer sa météo, créez une identité et faites-la inscrire dans l’ACL du serveur. Un serveur Open77 (rcon://) demande plutôt son mot de passe.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>ws:// or wss:// for welkin-server; rcon:// or rcons:// for an Open77 server.</source>
        <translation>ws:// ou wss:// pour welkin-server&#xa0;; rcon:// ou rcons:// pour un serveur Open77.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>By default, the host</source>
        <translation>Par défaut, l’hôte</translation>
    </message>
    <message>
        <source>What Apply will call this server.</source>
        <translation>Le nom que le bouton Appliquer donnera à ce serveur.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identité</translation>
    </message>
    <message>
        <source>None: watch only</source>
        <translation>Aucune&#xa0;: observation seule</translation>
    </message>
    <message>
        <source>A private key whose public half the server&apos;s ACL lists. RCON takes none.</source>
        <translation>Une clé privée dont la partie publique figure dans l’ACL du serveur. RCON n’en utilise pas.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificat</translation>
    </message>
    <message>
        <source>Those that the system trusts</source>
        <translation>Ceux auxquels se fie le système</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>Non lié</translation>
    </message>
    <message>
        <source>The server&apos;s presets and looks. Renaming or deleting one that is in use then asks first.</source>
        <translation>Les préréglages et les aspects du serveur. En renommer ou en supprimer un qui sert demande alors confirmation.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Choose the file: %1</source>
        <translation>Choisir le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Makes a key in your own data folder.</source>
        <translation>Crée une clé dans votre dossier de données.</translation>
    </message>
    <message>
        <source>For a server that has an ACL. The entry holds only the public key.</source>
        <translation>Pour un serveur qui a une ACL. L’entrée ne contient que la clé publique.</translation>
    </message>
    <message>
        <source>Made. Copy its ACL entry for whoever runs the server, or write a new ACL for your own.</source>
        <translation>Créée. Copiez son entrée d’ACL pour la personne qui gère le serveur, ou écrivez une nouvelle ACL pour le vôtre.</translation>
    </message>
    <message>
        <source>Copied. Paste it among the principals of the server&apos;s ACL; it holds only the public key.</source>
        <translation>Copié. Collez l’entrée dans la liste principals de l’ACL du serveur&#xa0;; elle ne contient que la clé publique.</translation>
    </message>
    <message>
        <source>Write a New ACL</source>
        <translation>Écrire une nouvelle ACL</translation>
    </message>
    <message>
        <source>For wss:// and rcons://: a PEM, DER or PFX certificate to trust instead, such as an Open77 server&apos;s own.</source>
        <translation>Pour wss:// et rcons://&#xa0;: un certificat PEM, DER ou PFX auquel se fier à la place, tel que celui d’un serveur Open77.</translation>
    </message>
    <message>
        <source>The password of %1. Only the public certificate is kept.</source>
        <translation>Le mot de passe de %1. Seul le certificat public est conservé.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>For a server of your own that has no ACL yet. This identity may then do everything there.</source>
        <translation>Pour votre propre serveur, s’il n’a pas encore d’ACL. Cette identité pourra alors tout y faire.</translation>
    </message>
    <message>
        <source>Written. Start the server with this, and add your config.lua for its presets: %1</source>
        <translation>Écrite. Démarrez le serveur ainsi, en ajoutant votre config.lua pour ses préréglages&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::Session</name>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Rechargement</translation>
    </message>
    <message>
        <source>Change everywhere</source>
        <translation>Modifier partout</translation>
    </message>
</context>
<context>
    <name>welkin::SettingsGroup</name>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Cost of the rate</source>
        <translation>Coût de la cadence</translation>
    </message>
    <message>
        <source>Keeping in step</source>
        <translation>Synchronisation</translation>
    </message>
    <message>
        <source>The game&apos;s own clock runs at rate 8, so this makes every player&apos;s world jump in time every %1 s.</source>
        <translation>L’horloge du jeu tourne à la cadence 8&#xa0;: le monde de chaque joueur saute donc dans le temps toutes les %1 s.</translation>
    </message>
    <message>
        <source>At rate 8 the server keeps pace with the game&apos;s own clock, and no player&apos;s world has to jump.</source>
        <translation>À la cadence 8, le serveur suit l’horloge du jeu, et le monde d’aucun joueur n’a à sauter.</translation>
    </message>
</context>
<context>
    <name>welkin::SheetDialog</name>
    <message>
        <source>Contact Sheet</source>
        <translation>Planche-contact</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Each preset</source>
        <translation>Chaque préréglage</translation>
    </message>
    <message>
        <source>Each place</source>
        <translation>Chaque lieu</translation>
    </message>
    <message>
        <source>The weather that is shown</source>
        <translation>La météo affichée</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Every %1 h</source>
        <translation>Toutes les %1 h</translation>
    </message>
    <message>
        <source>In pixels, up to %1 a side.</source>
        <translation>En pixels, jusqu’à %1 de côté.</translation>
    </message>
    <message>
        <source>Show at full size</source>
        <translation>Afficher en taille réelle</translation>
    </message>
    <message>
        <source>The sheet has the preview&apos;s date, view and camera.</source>
        <translation>La planche reprend la date, la vue et la caméra de l’aperçu.</translation>
    </message>
    <message>
        <source>Each picture</source>
        <translation>Chaque image</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 pixels</translation>
    </message>
    <message>
        <source>That sheet is too large. Choose smaller pictures, or fewer.</source>
        <translation>Cette planche est trop grande. Choisissez des images plus petites, ou moins nombreuses.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Rendu…</translation>
    </message>
    <message>
        <source>%1 sheet</source>
        <translation>%1 planche</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Hours of game time between two columns.</source>
        <translation>Heures de jeu entre deux colonnes.</translation>
    </message>
</context>
<context>
    <name>welkin::SheetView</name>
    <message>
        <source>The sheet</source>
        <translation>La planche</translation>
    </message>
</context>
<context>
    <name>welkin::SiteGroup</name>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitude</translation>
    </message>
    <message>
        <source>North is positive.</source>
        <translation>Positive au nord.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitude</translation>
    </message>
    <message>
        <source>East is positive.</source>
        <translation>Positive à l’est.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>How far the clocks run ahead of UTC. Until it is set, it follows the longitude.</source>
        <translation>L’avance des horloges sur UTC. Tant qu’il n’est pas défini, il suit la longitude.</translation>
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
        <translation>Aperçu du ciel</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to look around. W, A, S and D move, Page Up and Page Down rise and sink, and the wheel zooms.</source>
        <translation>Faites glisser ou utilisez les flèches pour regarder autour. W, A, S et D déplacent, Page préc. et Page suiv. font monter et descendre, et la molette zoome.</translation>
    </message>
    <message>
        <source>This display offers no OpenGL.</source>
        <translation>Cet écran n’offre pas OpenGL.</translation>
    </message>
    <message>
        <source>The sky cannot be drawn, but editing works as usual.
%1</source>
        <translation>Le ciel ne peut pas être dessiné, mais l’édition fonctionne comme d’habitude.
%1</translation>
    </message>
</context>
<context>
    <name>welkin::SourceView</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Cop&amp;ier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
</context>
<context>
    <name>welkin::StartPage</name>
    <message>
        <source>Try a sample</source>
        <translation>Essayer un exemple</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>A studio for a game&apos;s sky.</source>
        <translation>Un studio pour le ciel d’un jeu.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Make a new file</source>
        <translation>Créer un fichier</translation>
    </message>
    <message>
        <source>Attach to a server</source>
        <translation>Se connecter à un serveur</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Lire le manuel</translation>
    </message>
    <message>
        <source>Open a game&apos;s folder…</source>
        <translation>Ouvrir le dossier d’un jeu…</translation>
    </message>
</context>
<context>
    <name>welkin::StepDialog</name>
    <message>
        <source>Change the forecast</source>
        <translation>Modifier la prévision</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>How long, in real time</source>
        <translation>Durée, en temps réel</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>The forecast has changed meanwhile. Cancel, and choose the step again.</source>
        <translation>La prévision a changé entre-temps. Annulez, puis choisissez de nouveau l’étape.</translation>
    </message>
    <message>
        <source>A step lasts from a second to a day.</source>
        <translation>Une étape dure d’une seconde à un jour.</translation>
    </message>
    <message>
        <source>From %1 to %2 real time. The later steps move with its end.</source>
        <translation>De %1 à %2, heure réelle. Les étapes suivantes se décalent avec sa fin.</translation>
    </message>
</context>
<context>
    <name>welkin::SystemInformationBox</name>
    <message>
        <source>System Information</source>
        <translation>Informations système</translation>
    </message>
    <message>
        <source>Testing the graphics driver…</source>
        <translation>Test du pilote graphique…</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>This is now on the clipboard. Paste it into your bug report.</source>
        <translation>Ce texte est maintenant dans le presse-papiers. Collez-le dans votre rapport de bogue.</translation>
    </message>
</context>
<context>
    <name>welkin::TablePanel</name>
    <message>
        <source>Timing</source>
        <translation>Durées</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Créneau</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fondu</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation>Ajouter une entrée</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>Supprimer l’entrée</translation>
    </message>
    <message>
        <source>Move entry up</source>
        <translation>Monter l’entrée</translation>
    </message>
    <message>
        <source>Move entry down</source>
        <translation>Descendre l’entrée</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>The list that is edited below. A place under a shared sky has two.</source>
        <translation>La liste modifiée ci-dessous. Un lieu sous un ciel partagé en a deux.</translation>
    </message>
    <message>
        <source>This table cannot be edited here until its faults are put right. See Problems.</source>
        <translation>Cette table ne peut pas être modifiée ici tant que ses erreurs ne sont pas corrigées. Voir Problèmes.</translation>
    </message>
    <message>
        <source>The sky &apos;%1&apos;, which decides</source>
        <translation>Ciel «&#xa0;%1&#xa0;» (décide de la météo)</translation>
    </message>
    <message>
        <source>Its own list, which gives only the strength</source>
        <translation>Liste du lieu (intensité seule)</translation>
    </message>
    <message>
        <source>Its own list, which decides</source>
        <translation>Liste du lieu (décide de la météo)</translation>
    </message>
    <message>
        <source>Add a weather table</source>
        <translation>Ajouter une table météo</translation>
    </message>
    <message>
        <source>There is no weather table yet. It gives each place its own rain, snow or fog.</source>
        <translation>Il n’y a pas encore de table météo. Elle donne à chaque lieu sa pluie, sa neige ou son brouillard.</translation>
    </message>
    <message>
        <source>The weather is rolled anew this often, in real time.</source>
        <translation>La météo est tirée à nouveau à cet intervalle, en temps réel.</translation>
    </message>
    <message>
        <source>How long a weather takes to go, and the next to come, in real time.</source>
        <translation>Le temps réel que met une météo à partir, et la suivante à venir.</translation>
    </message>
</context>
<context>
    <name>welkin::TextPanel</name>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>The file whose text is shown</source>
        <translation>Le fichier dont le texte est affiché</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Finds text in this file, in any letter case. Enter finds the next.</source>
        <translation>Cherche du texte dans ce fichier, sans tenir compte de la casse. Entrée trouve le suivant.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Without its terrain</source>
        <translation>Sans son terrain</translation>
    </message>
    <message>
        <source>Edit this file</source>
        <translation>Modifier ce fichier</translation>
    </message>
    <message>
        <source>Other files may use this one too, so it is locked. Unlocked, it takes typing and the panels&apos; edits, and Save writes it.</source>
        <translation>D’autres fichiers peuvent aussi utiliser celui-ci, il est donc verrouillé. Déverrouillé, il accepte la saisie et les modifications des panneaux, et Enregistrer l’écrit.</translation>
    </message>
</context>
<context>
    <name>welkin::TileDialog</name>
    <message>
        <source>Contact Sheet</source>
        <translation>Planche-contact</translation>
    </message>
    <message numerus="yes">
        <source>Which of its %n picture(s), counted row by row?</source>
        <translation>
            <numerusform>Quelle image, sur %n, en comptant ligne par ligne ?</numerusform>
            <numerusform>Laquelle de ses %n images, en comptant ligne par ligne&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a whole number from 1 to %1.</source>
        <translation>Saisissez un nombre entier de 1 à %1.</translation>
    </message>
</context>
<context>
    <name>welkin::TimeBar</name>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Follow now</source>
        <translation>Heure actuelle</translation>
    </message>
    <message>
        <source>Offset from now</source>
        <translation>Décalage sur l’heure actuelle</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Use as start</source>
        <translation>Départ ici</translation>
    </message>
    <message>
        <source>Back to the file&apos;s start</source>
        <translation>Revenir au départ du fichier</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>How many times faster than life it plays</source>
        <translation>Combien de fois plus vite que la réalité</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Loop what the timeline shows. To mark another range, drag across it with Shift.</source>
        <translation>Lire en boucle ce que montre la frise. Pour marquer une autre plage, faites glisser dessus avec Maj.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Jump back</source>
        <translation>Sauter en arrière</translation>
    </message>
    <message>
        <source>Where to jump</source>
        <translation>Destination du saut</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Lever</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Coucher</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changement</translation>
    </message>
    <message>
        <source>Scheduler&apos;s seed</source>
        <translation>Graine du planificateur</translation>
    </message>
    <message>
        <source>Another seed, from 0 to 9999, gives another run of the preset scheduler.</source>
        <translation>Une autre graine, de 0 à 9999, donne un autre déroulement du planificateur de préréglages.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Follow now: run on this computer&apos;s clock, as the game does on its server&apos;s.</source>
        <translation>Heure actuelle&#xa0;: suivre l’horloge de cet ordinateur, comme le jeu suit celle de son serveur.</translation>
    </message>
    <message>
        <source>Seconds by which the server&apos;s clock is ahead of this computer&apos;s.</source>
        <translation>L’avance, en secondes, de l’horloge du serveur sur celle de cet ordinateur.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Write this time and day into the file</source>
        <translation>Écrire cette heure et ce jour dans le fichier</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>Montrer une période plus longue</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>Montrer une période plus courte</translation>
    </message>
    <message>
        <source>All lanes</source>
        <translation>Toutes les pistes</translation>
    </message>
    <message>
        <source>All lanes. Without them, the picture has more room.</source>
        <translation>Toutes les pistes. Sans elles, l’image a plus de place.</translation>
    </message>
    <message>
        <source>The weather does not change in that direction.</source>
        <translation>La météo ne change pas dans cette direction.</translation>
    </message>
    <message>
        <source>The sun does not cross the horizon within a year.</source>
        <translation>Le soleil ne franchit pas l’horizon d’ici un an.</translation>
    </message>
    <message>
        <source>Zoom to the keys</source>
        <translation>Zoomer sur les clés</translation>
    </message>
    <message>
        <source>Where the arrows jump to: a key is a scenery&apos;s or a DayClock&apos;s, and a change is one of the weather that is shown.</source>
        <translation>Où mènent les flèches&#xa0;: une clé est celle d’une scène ou d’une DayClock, et un changement celui de la météo affichée.</translation>
    </message>
    <message>
        <source>Zoom to the keys. Click again for the whole day.</source>
        <translation>Zoomer sur les clés. Cliquez de nouveau pour voir tout le jour.</translation>
    </message>
    <message>
        <source>There is no key in that direction.</source>
        <translation>Il n’y a pas de clé dans cette direction.</translation>
    </message>
    <message>
        <source>Only a scenery or a DayClock has keys.</source>
        <translation>Seules une scène ou une DayClock ont des clés.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <translation>Sauter en avant</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Heure du jeu</translation>
    </message>
    <message>
        <source>The date in the game, which places the sun and the moon.</source>
        <translation>La date dans le jeu, qui place le soleil et la lune.</translation>
    </message>
</context>
<context>
    <name>welkin::TrackView</name>
    <message>
        <source>Timeline</source>
        <translation>Frise</translation>
    </message>
    <message>
        <source>Weather lanes</source>
        <translation>Pistes météo</translation>
    </message>
    <message>
        <source>Click to see this weather: %1</source>
        <translation>Cliquez pour voir cette météo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Drag to see another time, and with Shift to mark a loop. The wheel zooms, and with Shift it pans.
Left, Right, Page Up and Page Down step, + and - zoom, 0 shows the day, F all keys, and Space plays.
Up and Down pick whose weather is shown. I and O mark the ends of a loop.
R, S, M, K and C jump to sunrise, sunset, midnight, a key and a change; with Shift, back.</source>
        <translation>Faites glisser pour voir une autre heure, et avec Maj pour marquer une boucle. La molette zoome et, avec Maj, fait défiler.
Gauche, Droite, Page préc. et Page suiv. avancent pas à pas, + et - zooment, 0 montre le jour, F toutes les clés et Espace lance la lecture.
Haut et Bas choisissent la météo affichée. I et O marquent les bornes d’une boucle.
R, S, M, K et C sautent au lever, au coucher, à minuit, à une clé et à un changement&#xa0;; avec Maj, en arrière.</translation>
    </message>
    <message>
        <source>The picture is the server&apos;s. Drag here to leave it and see the open file&apos;s weather.</source>
        <translation>L’image est celle du serveur. Faites glisser ici pour la quitter et voir la météo du fichier ouvert.</translation>
    </message>
</context>
<context>
    <name>welkin::TransitionRow</name>
    <message>
        <source>Preview from</source>
        <translation>Aperçu depuis</translation>
    </message>
    <message>
        <source>Watch the change from another preset to this one.</source>
        <translation>Regarder le passage d’un autre préréglage à celui-ci.</translation>
    </message>
    <message>
        <source>Play the transition</source>
        <translation>Lire la transition</translation>
    </message>
    <message>
        <source>Progress of the transition</source>
        <translation>Avancement de la transition</translation>
    </message>
</context>
<context>
    <name>welkin::UnfixedList</name>
    <message>
        <source>The file keeps these as they are. Give each a value to preview with.</source>
        <translation>Le fichier les garde tels quels. Donnez à chacun une valeur pour l’aperçu.</translation>
    </message>
    <message>
        <source>Unknown values</source>
        <translation>Valeurs inconnues</translation>
    </message>
</context>
<context>
    <name>welkin::UnfixedRow</name>
    <message>
        <source>Read-only: it depends on &apos;%1&apos;, which is known only when the game runs.</source>
        <translation>Lecture seule&#xa0;: cela dépend de «&#xa0;%1&#xa0;», connu seulement quand le jeu tourne.</translation>
    </message>
    <message>
        <source>Preview value of %1</source>
        <translation>Valeur d’aperçu de %1</translation>
    </message>
    <message>
        <source>preview with…</source>
        <translation>pour l’aperçu…</translation>
    </message>
    <message>
        <source>taken as 0</source>
        <translation>pris pour 0</translation>
    </message>
</context>
<context>
    <name>welkin::VillagePanel</name>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Rain, snow, ash and fog.</source>
        <translation>Pluie, neige, cendre et brouillard.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Étalonnage</translation>
    </message>
    <message>
        <source>The tint over the whole picture.</source>
        <translation>La teinte sur toute l’image.</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>The dark of the night, and the lights in it.</source>
        <translation>L’obscurité de la nuit, et ses lumières.</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>The dark inside the cave.</source>
        <translation>L’obscurité dans la grotte.</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Balancement</translation>
    </message>
    <message>
        <source>Trees, bushes and cloth in the wind.</source>
        <translation>Arbres, buissons et tissus dans le vent.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>The dark edge of the screen.</source>
        <translation>Le bord sombre de l’écran.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Particules</translation>
    </message>
    <message>
        <source>Leaves, seeds, embers and motes in the air.</source>
        <translation>Feuilles, graines, braises et poussières dans l’air.</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Oiseaux</translation>
    </message>
    <message>
        <source>Passing flocks, by day.</source>
        <translation>Des volées de passage, le jour.</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <translation>Papillons</translation>
    </message>
    <message>
        <source>They fly by day.</source>
        <translation>Ils volent le jour.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Lucioles</translation>
    </message>
    <message>
        <source>They glow at night.</source>
        <translation>Elles luisent la nuit.</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Smoke from the chimneys.</source>
        <translation>La fumée des cheminées.</translation>
    </message>
    <message>
        <source>HUD</source>
        <translation>Interface</translation>
    </message>
    <message>
        <source>The clock in the corner.</source>
        <translation>L’horloge dans le coin.</translation>
    </message>
    <message>
        <source>A player&apos;s settings</source>
        <translation>Réglages d’un joueur</translation>
    </message>
    <message>
        <source>Reduced effects</source>
        <translation>Effets réduits</translation>
    </message>
    <message>
        <source>Halves the weather, and stops the sway and all life.</source>
        <translation>Réduit la météo de moitié, et arrête le balancement et toute la vie ambiante.</translation>
    </message>
    <message>
        <source>Battery saver</source>
        <translation>Économie de batterie</translation>
    </message>
    <message>
        <source>Leaves out the grade.</source>
        <translation>Omet l’étalonnage.</translation>
    </message>
    <message>
        <source>Fewer lights</source>
        <translation>Moins de lumières</translation>
    </message>
    <message>
        <source>Lamps colour the dark less. Their holes stay as wide.</source>
        <translation>Les lampes colorent moins l’obscurité. Leurs trouées restent aussi larges.</translation>
    </message>
    <message>
        <source>Reduced flashes</source>
        <translation>Flashs réduits</translation>
    </message>
    <message>
        <source>Hides the pulse of low health.</source>
        <translation>Masque la pulsation de santé basse.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>For the preview only. It moves the props and carries the life.</source>
        <translation>Pour l’aperçu seulement. Il agite les accessoires et porte les particules.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Below 30% the edge of the screen pulses.</source>
        <translation>Sous 30&#xa0;%, le bord de l’écran palpite.</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Back to the file&apos;s wind</source>
        <translation>Revenir au vent du fichier</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Une image</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation>Qu’est-ce que %1&#xa0;?</translation>
    </message>
    <message>
        <source>A backdrop</source>
        <translation>Un fond</translation>
    </message>
    <message>
        <source>A sprite to sway</source>
        <translation>Un sprite à balancer</translation>
    </message>
    <message>
        <source>Smooth light</source>
        <translation>Lumière douce</translation>
    </message>
    <message>
        <source>The soft dark of a LightLayer, and its lights.</source>
        <translation>L’obscurité douce d’un LightLayer, et ses lumières.</translation>
    </message>
    <message>
        <source>The game&apos;s own effects are on. Tick another to try it.</source>
        <translation>Les effets du jeu sont actifs. Cochez-en un autre pour l’essayer.</translation>
    </message>
    <message>
        <source>Whose weather, backdrop, grade and lamps are shown.</source>
        <translation>Le lieu dont la météo, le fond, l’étalonnage et les lampes sont affichés.</translation>
    </message>
</context>
<context>
    <name>welkin::WeatherPanel</name>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Ground fog</source>
        <translation>Brouillard au sol</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>Précipitations</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Réinitialiser&#xa0;: %1</translation>
    </message>
    <message>
        <source>Older figures that the game still uses</source>
        <translation>Anciennes valeurs encore utilisées</translation>
    </message>
</context>
<context>
    <name>welkin::WindDial</name>
    <message>
        <source>Wind direction</source>
        <translation>Direction du vent</translation>
    </message>
    <message>
        <source>Drag to where the wind blows from, or turn it with the arrow keys.</source>
        <translation>Faites glisser vers l’origine du vent, ou tournez avec les flèches.</translation>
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
        <translation>O</translation>
    </message>
</context>
<context>
    <name>welkin::WipeHandle</name>
    <message>
        <source>Edge between the pictures</source>
        <translation>Limite entre les images</translation>
    </message>
    <message>
        <source>Drag to wipe from one picture to the other, or use Left, Right, Home and End.</source>
        <translation>Faites glisser pour passer d’une image à l’autre, ou utilisez Gauche, Droite, Début et Fin.</translation>
    </message>
    <message>
        <source>%1% from the left</source>
        <translation>%1&#xa0;% depuis la gauche</translation>
    </message>
</context>
<context>
    <name>welkin::Workspaces</name>
    <message>
        <source>Design</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Edit the open file by eye.</source>
        <translation>Modifier le fichier ouvert en voyant aussitôt le résultat.</translation>
    </message>
    <message>
        <source>QA</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Find a weather, and keep the Moment for a bug report.</source>
        <translation>Trouver une météo, et garder le Moment pour un rapport de bogue.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Attach to a server, or start one here.</source>
        <translation>Se connecter à un serveur, ou en démarrer un ici.</translation>
    </message>
</context>
<context>
    <name>welkin::net::AclFile</name>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 rechargé</translation>
    </message>
    <message>
        <source>The ACL %1 is broken, and grants nothing until it is put right: %2</source>
        <translation>L’ACL %1 est invalide, et n’accorde rien tant qu’elle n’est pas corrigée&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>welkin::net::History</name>
    <message>
        <source>cannot make the history&apos;s folder %1</source>
        <translation>impossible de créer le dossier d’historique %1</translation>
    </message>
</context>
<context>
    <name>welkin::net::Hub</name>
    <message>
        <source>The authority has started afresh</source>
        <translation>L’autorité a redémarré à neuf</translation>
    </message>
    <message>
        <source>The authority has stopped</source>
        <translation>L’autorité s’est arrêtée</translation>
    </message>
</context>
<context>
    <name>welkin::net::Link</name>
    <message>
        <source>ws:// has no certificate to check; use wss://</source>
        <translation>ws:// n’a pas de certificat à vérifier&#xa0;; utilisez wss://</translation>
    </message>
    <message>
        <source>An identity is never used over ws:// beyond this computer; use wss://</source>
        <translation>Une identité ne sert jamais par ws:// hors de cet ordinateur&#xa0;; utilisez wss://</translation>
    </message>
    <message>
        <source>A password does not belong in the address</source>
        <translation>Un mot de passe n’a pas sa place dans l’adresse</translation>
    </message>
    <message>
        <source>Expected an address such as ws://127.0.0.1:%1, wss://HOST:PORT or rcon://127.0.0.1:PORT</source>
        <translation>Adresse attendue de la forme ws://127.0.0.1:%1, wss://HÔTE:PORT ou rcon://127.0.0.1:PORT</translation>
    </message>
</context>
<context>
    <name>welkin::net::Planner</name>
    <message>
        <source>%1 is refused: %2</source>
        <translation>%1 est refusé&#xa0;: %2</translation>
    </message>
    <message>
        <source>The settings have no preset %1, so these fail: %2</source>
        <translation>Les réglages n’ont pas de préréglage %1, donc ceci échoue&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>welkin::net::SettingsFile</name>
    <message>
        <source>Not reloaded, and the old settings stay: %1</source>
        <translation>Non rechargé, les anciens réglages restent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reloaded %1; %2</source>
        <translation>%1 rechargé&#xa0;; %2</translation>
    </message>
    <message>
        <source>%1; waiting for the next start: %2</source>
        <translation>%1&#xa0;; en attente du prochain démarrage&#xa0;: %2</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 rechargé</translation>
    </message>
</context>
<context>
    <name>welkin::net::WireLink</name>
    <message>
        <source>The server does not answer</source>
        <translation>Le serveur ne répond pas</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted: %1</source>
        <translation>Le certificat du serveur n’est pas fiable&#xa0;: %1</translation>
    </message>
    <message>
        <source>Connection refused: no server is running at that address</source>
        <translation>Connexion refusée&#xa0;: aucun serveur ne tourne à cette adresse</translation>
    </message>
    <message>
        <source>The server closed the connection</source>
        <translation>Le serveur a fermé la connexion</translation>
    </message>
    <message>
        <source>Not attached to a server.</source>
        <translation>Aucun serveur connecté.</translation>
    </message>
    <message>
        <source>%1 does not have the permission %2.</source>
        <translation>%1 n’a pas la permission %2.</translation>
    </message>
    <message>
        <source>Watching only: a change needs an identity that the server&apos;s ACL lists.</source>
        <translation>Observation seule&#xa0;: un changement demande une identité inscrite dans l’ACL du serveur.</translation>
    </message>
    <message>
        <source>Watching only: the server&apos;s ACL does not list this identity.</source>
        <translation>Observation seule&#xa0;: cette identité n’est pas dans l’ACL du serveur.</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>Le serveur a refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The server speaks another version of Welkin&apos;s protocol</source>
        <translation>Le serveur parle une autre version du protocole de Welkin</translation>
    </message>
    <message>
        <source>An identity is never used over ws:// beyond this computer; use wss://</source>
        <translation>Une identité ne sert jamais par ws:// hors de cet ordinateur&#xa0;; utilisez wss://</translation>
    </message>
    <message>
        <source>Watching only: the server saw another address or certificate than this computer did. A proxy or a tunnel to another port does that.</source>
        <translation>Observation seule&#xa0;: le serveur a vu une autre adresse ou un autre certificat que cet ordinateur. C’est l’effet d’un proxy, ou d’un tunnel vers un autre port.</translation>
    </message>
    <message>
        <source>Watching only: the server&apos;s ACL is broken, and grants nothing until it is put right. The server&apos;s log says where.</source>
        <translation>Observation seule&#xa0;: l’ACL du serveur est invalide, et n’accorde rien tant qu’elle n’est pas corrigée. Le journal du serveur indique où.</translation>
    </message>
    <message>
        <source>Watching only: this identity&apos;s entry in the server&apos;s ACL has a mistake, which the server&apos;s log names.</source>
        <translation>Observation seule&#xa0;: l’entrée de cette identité dans l’ACL du serveur contient une erreur, qu’indique le journal du serveur.</translation>
    </message>
    <message>
        <source>%1 is limited to these buckets: %2.</source>
        <translation>%1 ne peut modifier que ces buckets&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Watching only: this identity&apos;s key has expired.</source>
        <translation>Observation seule&#xa0;: la clé de cette identité a expiré.</translation>
    </message>
    <message>
        <source>This server is of a version of Welkin whose plan cannot be read here.</source>
        <translation>Ce serveur est d’une version de Welkin dont le plan ne peut pas être lu ici.</translation>
    </message>
</context>
<context>
    <name>welkin::net::WireServer</name>
    <message>
        <source>%1 is not a loopback address, so it needs TLS: give --cert and --key</source>
        <translation>%1 n’est pas une adresse de boucle locale et demande donc TLS&#xa0;: donnez --cert et --key</translation>
    </message>
    <message>
        <source>cannot listen on %1, port %2: %3</source>
        <translation>impossible d’écouter sur %1, port %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Nobody can connect with this certificate and key: %1</source>
        <translation>Personne ne peut se connecter avec ce certificat et cette clé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::rcon::Connection</name>
    <message>
        <source>The server does not answer</source>
        <translation>Le serveur ne répond pas</translation>
    </message>
    <message>
        <source>The login got no answer. %1</source>
        <translation>L’authentification est restée sans réponse. %1</translation>
    </message>
    <message>
        <source>The server sent a damaged frame</source>
        <translation>Le serveur a envoyé une trame endommagée</translation>
    </message>
    <message>
        <source>The server turned the connection away: %1</source>
        <translation>Le serveur a rejeté la connexion&#xa0;: %1</translation>
    </message>
    <message>
        <source>What answers there is not Open77&apos;s RCON, version 1.</source>
        <translation>Ce qui répond là n’est pas le RCON d’Open77, version 1.</translation>
    </message>
    <message>
        <source>That name leads to another machine.</source>
        <translation>Ce nom mène à une autre machine.</translation>
    </message>
    <message>
        <source>The server allows one request at a time, but answers come through its log, which takes another. Raise maxInFlightRequests.</source>
        <translation>Le serveur n’admet qu’une requête à la fois, mais les réponses passent par son journal, qui en demande une autre. Augmentez maxInFlightRequests.</translation>
    </message>
    <message>
        <source>The login was refused (%1). Five failures lock this address out for five minutes.</source>
        <translation>L’authentification a été refusée (%1). Cinq échecs bloquent cette adresse pendant cinq minutes.</translation>
    </message>
    <message>
        <source>The server ended the session: %1</source>
        <translation>Le serveur a mis fin à la session&#xa0;: %1</translation>
    </message>
    <message>
        <source>The server&apos;s maxFrameBytes is too small for a command.</source>
        <translation>Le maxFrameBytes du serveur est trop petit pour une commande.</translation>
    </message>
</context>
<context>
    <name>welkin::rcon::Console</name>
    <message>
        <source>This login lacks the right console.view. Commands answer in the log, so it is needed.</source>
        <translation>Ce compte n’a pas le droit console.view. Il est nécessaire, car les commandes répondent dans le journal.</translation>
    </message>
    <message>
        <source>The server&apos;s log has stopped coming</source>
        <translation>Le journal du serveur n’arrive plus</translation>
    </message>
</context>
<context>
    <name>welkin::rcon::RconLink</name>
    <message>
        <source>An RCON address is rcon://HOST:PORT or rcons://HOST:PORT</source>
        <translation>Une adresse RCON s’écrit rcon://HÔTE:PORT ou rcons://HÔTE:PORT</translation>
    </message>
    <message>
        <source>rcon:// would send the password in the clear, so it reaches only this computer; use rcons://, or a tunnel that starts at 127.0.0.1</source>
        <translation>rcon:// enverrait le mot de passe en clair, et n’atteint donc que cet ordinateur&#xa0;; utilisez rcons://, ou un tunnel partant de 127.0.0.1</translation>
    </message>
    <message>
        <source>rcon:// has no certificate to check; use rcons://</source>
        <translation>rcon:// n’a pas de certificat à vérifier&#xa0;; utilisez rcons://</translation>
    </message>
    <message>
        <source>Not attached to a server.</source>
        <translation>Aucun serveur connecté.</translation>
    </message>
    <message>
        <source>open77_weather does not answer.</source>
        <translation>open77_weather ne répond pas.</translation>
    </message>
    <message>
        <source>Buckets need the resource %1 on the server.</source>
        <translation>Les buckets demandent la ressource %1 sur le serveur.</translation>
    </message>
    <message>
        <source>open77_weather does not answer. Most likely it is stopped, or missing from resources.load in server.jsonc.</source>
        <translation>open77_weather ne répond pas. Il est sans doute arrêté, ou absent de resources.load dans server.jsonc.</translation>
    </message>
    <message>
        <source>%1 does not answer: copy it to the server, and add it to resources.load in server.jsonc.</source>
        <translation>%1 ne répond pas&#xa0;: copiez-le sur le serveur, et ajoutez-le à resources.load dans server.jsonc.</translation>
    </message>
    <message>
        <source>%1 answers “%2”.</source>
        <translation>%1 répond «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This login lacks the right console.execute, which even reading needs.</source>
        <translation>Ce compte n’a pas le droit console.execute, nécessaire même pour lire.</translation>
    </message>
    <message>
        <source>Names, scenes and the plan need the resource %1 on the server.</source>
        <translation>Les noms, les scénarios et le plan demandent la ressource %1 sur le serveur.</translation>
    </message>
    <message>
        <source>The server&apos;s %1 is of an older Welkin, and has no plan. Copy it to the server anew.</source>
        <translation>La ressource %1 du serveur vient d’un Welkin plus ancien et n’a pas de plan. Copiez-la de nouveau sur le serveur.</translation>
    </message>
    <message>
        <source>This Open77 is too old for a plan: it does not tell resources the real time (Open77.time.unix).</source>
        <translation>Cet Open77 est trop ancien pour un plan&#xa0;: il ne donne pas l’heure réelle aux ressources (Open77.time.unix).</translation>
    </message>
    <message>
        <source>The server&apos;s plan is from a newer Welkin, or damaged.</source>
        <translation>Le plan du serveur vient d’un Welkin plus récent, ou il est endommagé.</translation>
    </message>
    <message>
        <source>Open77 picks the next weather on request only for Default.</source>
        <translation>Open77 ne tire la météo suivante à la demande que pour le bucket «&#xa0;Par défaut&#xa0;».</translation>
    </message>
    <message>
        <source>RCON alone controls only Default. It cannot show transitions, the next random weather, or more of a bucket than its time and weather. %1</source>
        <translation>À lui seul, RCON ne pilote que le bucket «&#xa0;Par défaut&#xa0;». Il ne montre ni les transitions ni la prochaine météo aléatoire, et ne donne d’un bucket que son heure et sa météo. %1</translation>
    </message>
</context>
<context>
    <name>welkin::scripting::Host</name>
    <message>
        <source>The game has no Open77.environment table, so time and weather stay as they are. Restart Cyberpunk to load the new client.</source>
        <translation>Le jeu n’a pas de table Open77.environment&#xa0;: l’heure et la météo restent telles quelles. Relancez Cyberpunk pour charger le nouveau client.</translation>
    </message>
    <message>
        <source>It prints too much, so lines are left out.</source>
        <translation>Elle affiche trop de texte&#xa0;: des lignes sont omises.</translation>
    </message>
    <message>
        <source>Cannot add the command “%1”: %2</source>
        <translation>Impossible d’ajouter la commande «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>erreur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::scripting::ResourceFolder</name>
    <message>
        <source>Another resource is called %1.</source>
        <translation>Une autre ressource s’appelle %1.</translation>
    </message>
    <message>
        <source>not reloaded: %1</source>
        <translation>non rechargée&#xa0;: %1</translation>
    </message>
    <message>
        <source>not started: %1</source>
        <translation>non lancée&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>welkin::scripting::Supervisor</name>
    <message>
        <source>restarted</source>
        <translation>relancée</translation>
    </message>
    <message>
        <source>started</source>
        <translation>lancée</translation>
    </message>
    <message>
        <source>Its dependency %1 is not running here, and Open77 would not start it without that.</source>
        <translation>Sa dépendance %1 ne tourne pas ici, et Open77 ne la lancerait pas sans elle.</translation>
    </message>
    <message>
        <source>Open77 would not start it, since it needs %1 %2, and that has the version %3.</source>
        <translation>Open77 ne la lancerait pas, car elle demande %1 %2, qui est en version %3.</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>arrêtée</translation>
    </message>
    <message>
        <source>stopped: %1</source>
        <translation>arrêtée&#xa0;: %1</translation>
    </message>
    <message>
        <source>not reloaded: %1</source>
        <translation>non rechargée&#xa0;: %1</translation>
    </message>
</context>
</TS>
