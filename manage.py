#!/usr/bin/env python
from poranduba_site.command import main

if __name__ == "__main__":
    main()
