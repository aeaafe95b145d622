from chicago_dice.cli.main import main

main()
