from certamen.cli import main

main()
