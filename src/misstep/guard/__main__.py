from misstep.guard.hook import main

main()
