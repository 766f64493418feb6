name: dedale-site
channels:
  - conda-forge
dependencies:
  - jupyterlite-core=0.7.4
