format: 1
extends: boxed
