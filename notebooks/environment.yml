name: dedale
channels:
  - conda-forge
dependencies:
  # Deno 2.9.6's kernel hides a cell's syntax errors, and the saved outputs come from this version.
  - deno=2.8.0
  - jupyterlab
  - nbclient
  - nbconvert
