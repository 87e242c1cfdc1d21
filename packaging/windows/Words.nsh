; The installer's own words. Its pages come translated with NSIS.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE French

!macro Words name english polish french
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_POLISH} "${polish}"
    LangString ${name} ${LANG_FRENCH} "${french}"
!macroend

!insertmacro Words Programs "Studio, command line and server" "Studio, wiersz poleceń i serwer" \
    "Studio, ligne de commande et serveur"
!insertmacro Words OpenWith "Offer Welkin under “Open with”" "Dodaj Welkin do „Otwórz za pomocą”" \
    "Proposer Welkin dans « Ouvrir avec »"
!insertmacro Words OnPath "Put welkin on the PATH" "Dodaj welkin do zmiennej PATH" "Ajouter welkin au PATH"
!insertmacro Words FileKind "Sky and weather" "Niebo i pogoda" "Ciel et météo"
!insertmacro Words StillRunning "Welkin is still running. Close it, and then try again." \
    "Welkin nadal działa. Zamknij go i spróbuj ponownie." "Welkin est encore ouvert. Fermez-le, puis réessayez."
!insertmacro Words CannotWrite "You cannot write to this folder. Choose another." \
    "Nie możesz zapisywać w tym folderze. Wybierz inny." "Vous ne pouvez pas écrire dans ce dossier. Choisissez-en un autre."
