groups:
  - name: crew
    owner: {name: Deck}
