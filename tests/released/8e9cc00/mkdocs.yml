site_name: Shop
plugins:
  - search
  - decisions
