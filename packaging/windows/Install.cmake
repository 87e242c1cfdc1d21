# One folder that can be moved as a whole. package.sh adds the libraries to it.
install(TARGETS welkin welkin-admin welkin-lua welkin-server welkin-studio DESTINATION .)
install(DIRECTORY ../docs ../resources/open77 ../resources/samples DESTINATION .)
install(FILES ../CHANGELOG.md ../README.md DESTINATION .)
install(FILES copyright DESTINATION licences RENAME welkin.txt)
