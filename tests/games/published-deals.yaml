# Record deals, with the results that their finders published. The top card of a hand is on the left, and seat 1 leads.
# `cards` counts the cards laid, `tricks` the piles picked up, and `endless` marks a game that never ends.

# J, Q, K and A demand 1, 2, 3 and 4 cards, and - is any other card.
beggar-my-neighbour:
  paulhus-1999:
    hands: ["------------KAQ----J------", "-JQQK---K----JK--QA-A-JA--"]
    result: {cards: 4791, tricks: 670}
    credit: Paulhus 1999
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  kleber-1999:
    hands: ["---JQ---K-A----A-J-K---QK-", "-J-----------AJQA----K---Q"]
    result: {cards: 5790, tricks: 805}
    credit: Kleber 1999
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  collins-2006:
    hands: ["A-QK------Q----KA-----J---", "-JAK----A--Q----J---QJ--K-"]
    result: {cards: 6913, tricks: 960}
    credit: Collins 2006
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  mann-and-wu-2007:
    hands: ["K-KK----K-A-----JAA--Q--J-", "---Q---Q-J-----J------AQ--"]
    result: {cards: 7157, tricks: 1007}
    credit: Mann and Wu 2007
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  nessler-2012:
    hands: ["----Q------A--K--A-A--QJK-", "-Q--J--J---QK---K----JA---"]
    result: {cards: 7207, tricks: 1015}
    credit: Nessler 2012
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  anderson-2013:
    hands: ["--A-Q--J--J---Q--AJ-K---K-", "-J-------Q------A--A--QKK-"]
    result: {cards: 7225, tricks: 1016}
    credit: Anderson 2013
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  rucklidge-2014:
    hands: ["-J------Q------AAA-----QQ-", "K----JA-----------KQ-K-JJK"]
    result: {cards: 7959, tricks: 1122}
    credit: Rucklidge 2014
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  nessler-2021:
    hands: ["----K---A--Q-A--JJA------J", "-----KK---------A-JK-Q-Q-Q"]
    result: {cards: 7972, tricks: 1106}
    credit: Nessler 2021
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  nessler-2022:
    hands: ["---AJ--Q---------QAKQJJ-QK", "-----A----KJ-K--------A---"]
    result: {cards: 8344, tricks: 1164}
    credit: Nessler 2022
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md
  casella-2024:
    hands: ["---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA"]
    result: {endless: true}
    credit: Brayden Casella 2024
    source: https://github.com/matthewmayer/beggarmypython/blob/b5ee46422ea8be85b7a741b9f2d9d32be5611abc/README.md ; https://arxiv.org/abs/2403.13855

# 1, 2 and 3 demand that many cards, and 0 is any other card.
straccia-camicia:
  zanotto-2017:
    hands: ["00302020303100000310", "00100200002000000010"]
    result: {endless: true}
    credit: Riccardo Zanotto, 17 Feb 2017 (Mazzaro reports finds in May 2016)
    source: https://github.com/drago-96/cavacamisa/blob/e4621c57461ceeb0110f2f7f846590ee6f989c9c/infinite/20170217.txt
  mazzaro-cycle1-1:
    hands: ["00200000021000013000", "00020001020310030300"]
    result: {endless: true}
    credit: Diego Mazzaro and friends, May 2016
    source: https://github.com/alessandro-gentilini/pelagaletto2/blob/a80c6b8aca9e9bddf2cc59295cc1cc98d5607748/README.md (quoting https://cstheory.stackexchange.com/q/52560)
  mazzaro-cycle2-1:
    hands: ["00000030100202020310", "00010000300002100300"]
    result: {endless: true}
    credit: Diego Mazzaro and friends, May 2016
    source: https://github.com/alessandro-gentilini/pelagaletto2/blob/a80c6b8aca9e9bddf2cc59295cc1cc98d5607748/README.md (quoting https://cstheory.stackexchange.com/q/52560)
  mazzaro-cycle3-1:
    hands: ["00020000000100000310", "02031000003100302020"]
    result: {endless: true}
    credit: Diego Mazzaro and friends, May 2016
    source: https://github.com/alessandro-gentilini/pelagaletto2/blob/a80c6b8aca9e9bddf2cc59295cc1cc98d5607748/README.md (quoting https://cstheory.stackexchange.com/q/52560)
  zattera-3910:
    hands: ["00000000000000030023", "00010001312200300021"]
    result: {cards: 3910, winner: 2}
    credit: Massimiliano Zattera, 2025
    source: https://github.com/mzattera/cavacamixa/blob/ab832bdbe78a1091bc12bfbb64383663e9ded84e/README.md
  zattera-3904:
    hands: ["00000000000000002323", "01000131203000210000"]
    result: {cards: 3904, winner: 2}
    credit: Massimiliano Zattera, 2025
    source: https://github.com/mzattera/cavacamixa/blob/7b7978b917775e4a5242eb04568461ed116b4956/README.md
  zattera-3828:
    hands: ["00000000000000002001", "00011301330002003202"]
    result: {cards: 3828, winner: 2}
    credit: Massimiliano Zattera, 2025
    source: https://github.com/mzattera/cavacamixa/blob/ee39cd0bd089e942a81b6de9bfb1e3256ef5c6e3/README.md
  zattera-3693:
    hands: ["00000000000000000100", "02023001330013020021"]
    result: {cards: 3693, winner: 2}
    credit: Massimiliano Zattera, 2025
    source: https://github.com/mzattera/cavacamixa/blob/9ff06ea19bd10007fd0ba6fa69933fcec0dd77a0/README.md
  zattera-3362:
    hands: ["00000000000000000012", "02001023300010023310"]
    result: {cards: 3362, winner: 2}
    credit: Massimiliano Zattera, 2025
    source: https://github.com/mzattera/cavacamixa/blob/e2aafa81cf9543c0552c1b9c805e22a3cca5bb94/README.md
  zattera-3168:
    hands: ["00000000000000000010", "01021000033203200132"]
    result: {cards: 3168, winner: 2}
    credit: Massimiliano Zattera, 2025
    source: https://github.com/mzattera/cavacamixa/blob/d9b669865867f7ce242e1d62c186bdaf64e28a30/README.md
  n1k06-longest-exact:
    hands: ["00220000010000003020", "03001001203010000030"]
    result: {cards: 4601}
    credit: N1k06, 2026
    source: https://github.com/N1k06/stracciacamicia/blob/e252b55a7be77ada86b08b43e9657c85bb880590/results/report_all.txt
