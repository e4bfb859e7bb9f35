from .wire.server import main

main()
