"""Charts and tables as data. To add one, write a function here and mark it with `@exhibit`."""
