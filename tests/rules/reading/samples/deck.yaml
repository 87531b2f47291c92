format: 1
deck: small-dots
title: Petits points colorés
copies: 2
ranks:
  1: {value: 1}
  K:
    value: 10
    name: {en: king, fr: roi}
suits:
  Y: {colour: yellow}
  N: {colour: navy}
