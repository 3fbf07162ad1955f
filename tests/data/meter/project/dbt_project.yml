name: meter
profile: meter
flags:
  indirect_selection: cautious
