useTabs: true
printWidth: 100
trailingComma: es5
