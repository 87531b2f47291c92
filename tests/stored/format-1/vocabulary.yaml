# What users' files may name in each game. Add to it, and take nothing out.
bataille:
  names: >
    action:battle action:drop_out action:fight action:last_pick_up action:mix_winnings action:pick_up action:play
    action:setup action:turn_over event:battle_started(tied) event:cards_shown(cards) event:game_ended
    event:game_started event:laid_face_down(cards) event:round_won(cards) score:cards_held setting:call
    setting:cards_turned setting:face_down setting:max_value value:best(entries) value:cards_left value:cards_needed
    value:cards_of(entry) value:colours value:combine(cards) value:final_score(total) value:game_over value:highest_wins
    value:in_deck(card) value:is_upset(entry,entries) value:rank(total) value:standing(entries) value:strength(entry)
    value:strongest(entries) value:team_count value:tie_break(card) value:time_is_short value:upsets(card,other)
    value:winners value:worth(card) variable:fighters zone:pile zone:shown zone:stake zone:stock zone:winnings
  variants: >
    differences fractions holding lowest-wins ordered-pickup products round-limit small-deck sums
  tiles: >
    add after beats-all beats-colour beats-colour:blue beats-colour:purple beats-colour:red beats-colour:yellow
    beats-number best-card biggest-number card-compared close-ties colour-ties comparing counting counts-as
    counts-double counts-half counts-less counts-more end ended-with-all ended-with-card ended-with-even
    ended-with-fewest ended-with-many ended-with-most ended-with-most-colour ended-with-most-colour:blue
    ended-with-most-colour:purple ended-with-most-colour:red ended-with-most-colour:yellow even-wins face-down
    fewest-points-win furthest get get:its-number give have-exactly have-fewer have-fewest have-more have-most hold
    i-lose i-win is-above is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either
    is-either-colour is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even
    is-multiple is-not-colour is-not-colour:blue is-not-colour:purple is-not-colour:red is-not-colour:yellow
    is-not-number is-number is-odd is-prime is-worth is-worth:its-number keep-up-to late lose lose:its-number loses-tie
    loses-to-all lowest-wins multiply nearest next-has-few not-over odd-wins ones-digit pass-hands remove-colour
    remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow remove-number round-won set-number
    smallest-number start stop subtract swap-hands swap-hands:chosen swap-hands:next swap-hands:previous take
    tens-and-ones tie wins-tie won-colour won-colour:blue won-colour:purple won-colour:red won-colour:yellow won-many
    won-number won-one-colour won-sum won-sum-above
beggar-my-neighbour:
  names: >
    action:cancel_debt action:demand action:last_pick_up action:pay action:pick_up action:play action:setup action:slap
    action:turn action:when_blocked event:cannot_play event:card_played(card) event:game_ended event:game_started
    event:payment_demanded(debtor,count) event:round_won(cards) event:slapped event:turn_started score:cards_held
    table:cards_demanded value:cards_needed value:colours value:final_score(total) value:game_over value:in_deck(card)
    value:matches(card,other) value:may_slap value:penalty(card) value:suits value:team_count value:time_is_short
    value:winners variable:creditor variable:laid_before variable:next_player variable:owed zone:pile zone:stock
    zone:table
  variants: >
    no-snap penalty-cards picking round-limit
  tiles: >
    after apart before-is-colour before-is-colour:black before-is-colour:red before-is-number card-played counting
    double end ended-with-all ended-with-card ended-with-even ended-with-fewest ended-with-many ended-with-most
    ended-with-most-colour ended-with-most-colour:black ended-with-most-colour:red fewest-points-win get get:its-number
    give go-again have-exactly have-fewer have-fewest have-more have-most higher hold i-lose i-win is-above is-below
    is-colour is-colour:black is-colour:red is-either is-either-colour is-either-colour:black is-either-colour:red
    is-even is-multiple is-not-colour is-not-colour:black is-not-colour:red is-not-number is-number is-odd is-prime
    is-worth is-worth:its-number late less-by lose lose:its-number lower makes makes-less makes-more more-by
    next-has-few no-slap other-colour other-parity pass-hands plays-next plays-next:chosen plays-next:previous reverse
    round-won run same-as-first same-colour same-number same-parity sandwich set-number skips skips:next slap start stop
    swap-hands swap-hands:chosen swap-hands:next swap-hands:previous take take-centre won-colour won-colour:black
    won-colour:red won-many won-number won-one-colour won-sum won-sum-above
briscola:
  names: >
    action:draw action:lay(card) action:play action:refill action:set_aside(card) action:setup action:trick action:turn
    event:card_drawn(card) event:card_played(card) event:card_set_aside(card) event:game_ended event:game_started
    event:round_won(cards) event:stock_empty event:turn_missed score:card_points setting:hand_size setting:max_value
    value:at_stake(card) value:best(entries) value:cards_in_play value:cards_needed value:cards_of(entry)
    value:colour_of(card) value:colours value:combine(cards) value:contenders(cards) value:final_score(total)
    value:game_over value:has_most_cards value:has_spare_cards value:has_trump value:height(card) value:highest_wins
    value:in_colour(cards,colour) value:in_deck(card) value:is_trump(card) value:is_upset(entry,entries)
    value:least_strength value:may_play(card) value:most_strength value:out_of_cards value:partner_is_winning
    value:points(card) value:power(card) value:prize(card) value:rank(total) value:spare_cards value:standing(entries)
    value:strength(entry) value:strongest(entries) value:team_count value:tie_break(card) value:time_is_short
    value:trump value:upsets(card,other) value:winners value:winning_card(cards) value:wish_to_follow(card)
    value:wish_to_lead(card) value:worth(card) value:would_win(card) variable:last_taker variable:leader variable:led
    variable:played_by zone:aside zone:hand zone:stock zone:table zone:taken
  variants: >
    card-points lowest-wins named-trump round-limit teams trump
  tiles: >
    after all-draw any-colour apart beats-all beats-colour beats-colour:blue beats-colour:purple beats-colour:red
    beats-colour:yellow beats-number before-is-colour before-is-colour:blue before-is-colour:purple before-is-colour:red
    before-is-colour:yellow before-is-number card-compared card-drawn card-played choosing comparing counting counts-as
    counts-double counts-half counts-less counts-more deal double draws draws:chosen draws:everyone draws:fewest
    draws:most draws:next draws:others draws:previous end ended-with-all ended-with-card ended-with-even
    ended-with-fewest ended-with-many ended-with-most ended-with-most-colour ended-with-most-colour:blue
    ended-with-most-colour:purple ended-with-most-colour:red ended-with-most-colour:yellow even-wins fewest-points-win
    first-trick furthest get get:its-number give have-exactly have-fewer have-fewest have-more have-most have-points
    higher hold-no-colour hold-no-colour:blue hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number
    i-draw i-lose i-win is-above is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow
    is-either is-either-colour is-either-colour:blue is-either-colour:purple is-either-colour:red
    is-either-colour:yellow is-even is-last-card is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue
    is-not-colour:purple is-not-colour:red is-not-colour:yellow is-not-number is-number is-odd is-prime is-worth
    is-worth:its-number keep-up-to late lay-first lay-last led-colour less-by lose lose:its-number loses-to-all lower
    lowest-wins makes makes-less makes-more may-lay may-not-lay more-by nearest nearest-score next-has-few not-over
    odd-wins ones-digit other-colour other-parity pass-hands pass-one plays-next plays-next:chosen plays-next:next
    plays-next:previous remove-colour remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow
    remove-number reverse round-won run same-as-first same-colour same-number same-parity sandwich score-double
    set-number shows shows:chosen shows:everyone shows:next shows:others shows:previous start stock-is-empty stop
    swap-hands swap-hands:chosen swap-hands:next swap-hands:previous take took-last won-colour won-colour:blue
    won-colour:purple won-colour:red won-colour:yellow won-many won-number won-one-colour won-sum won-sum-above won-with
    won-with-colour won-with-colour:blue won-with-colour:purple won-with-colour:red won-with-colour:yellow worth-double
coverta:
  names: >
    action:all_show_rules action:count_idle_turn action:deal_hands action:deal_rules(packet) action:deal_three_rules
    action:deal_two_rules action:draw action:draw_and_offer action:give_cards(offender) action:give_tokens(rule,witness)
    action:going_out action:judge(card) action:keep_two_rules action:lay(card) action:lay_drawn_card(drawn)
    action:mislead(card,rule) action:pay_for_breaches(shown,witness) action:pay_for_wrong_try action:play action:setup
    action:show_rules action:try_or_pass action:turn event:breach_found(card,previous,rule,witness)
    event:card_drawn(card) event:card_played(card) event:card_taken(card,owner) event:card_tried(card,previous,owner)
    event:cards_given(cards,offender) event:game_ended event:game_started event:guesser_banned(owner)
    event:guesser_misled(owner) event:nothing_drawn event:passed event:rule_shown(rule,owner) event:rules_kept(cards)
    event:rules_shown(cards) event:stock_empty event:tried_card_kept(card,owner) event:try_refused(card,previous,owner)
    event:turn_missed event:turn_started event:turned_up(card) score:cards_held value:cards_needed
    value:choose_own_rules value:colours value:final_score(total) value:game_over value:hand_size
    value:has_broken(rules) value:in_deck(card) value:in_first_pair(card) value:is_breach(card,rule) value:is_even(card)
    value:is_low(card) value:is_multiple(card) value:leaves_room(pair,previous,cards) value:looks_right(card)
    value:may_play(card) value:nobody_slips value:obeys(rule,card,previous) value:own_rules value:rule_cards
    value:rule_jc(card,previous) value:rule_jd(card,previous) value:rule_jh(card,previous) value:rule_js(card,previous)
    value:rule_kc(card,previous) value:rule_kd(card,previous) value:rule_kh(card,previous) value:rule_ks(card,previous)
    value:rule_qc(card,previous) value:rule_qd(card,previous) value:rule_qh(card,previous) value:rule_qs(card,previous)
    value:safe_try(card) value:suits value:team_count value:test_cards value:time_is_short value:winners variable:banned
    variable:column variable:evidence variable:idle_turns variable:laid_by variable:laid_on variable:last_laid
    variable:liable variable:next_player variable:token zone:aside zone:first_card zone:hand zone:open_rules zone:row
    zone:rule_stock zone:secret_rules zone:stock
  variants: >
    easy-deduction missed-turns round-limit slips steal
  tiles: >
    after all-draw apart before-is-colour before-is-colour:black before-is-colour:red before-is-number card-drawn
    card-played choosing counting double draws draws-its-number draws-its-number:chosen draws-its-number:everyone
    draws-its-number:fewest draws-its-number:most draws-its-number:next draws-its-number:others
    draws-its-number:previous draws:chosen draws:everyone draws:fewest draws:most draws:next draws:others draws:previous
    end every fewest-points-win give go-again have-exactly have-fewer have-fewest have-more have-most higher
    hold-no-colour hold-no-colour:black hold-no-colour:red hold-number i-draw i-lose i-skip i-win is-above is-below
    is-colour is-colour:black is-colour:red is-either is-either-colour is-either-colour:black is-either-colour:red
    is-even is-last-card is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:black is-not-colour:red
    is-not-number is-number is-odd is-prime is-worth is-worth:its-number late lay-first lay-last less-by lower makes
    makes-less makes-more may-lay may-not-lay more-by my-turn next-has-few other-colour other-parity pass-hands pass-one
    plays-next plays-next:chosen plays-next:previous reverse same-colour same-number same-parity set-number shows
    shows:chosen shows:everyone shows:next shows:others shows:previous skips skips:chosen skips:fewest skips:most
    skips:next skips:others skips:previous start stock-is-empty stop swap-hands swap-hands:chosen swap-hands:next
    swap-hands:previous take
dernier:
  names: >
    action:count_idle_turn action:draw action:going_out action:last_card_call action:lay(card) action:new_stock
    action:note_draw action:play action:setup action:turn action:when_blocked action:zero_power event:cannot_play
    event:card_drawn(card) event:card_played(card) event:game_ended event:game_started event:last_card event:stock_empty
    event:stock_rebuilt event:turn_missed event:turn_started event:turned_up(card) score:cards_held setting:hand_size
    setting:max_value value:cards_needed value:colours value:final_score(total) value:game_over value:in_deck(card)
    value:matches(card) value:may_play(card) value:team_count value:time_is_short value:winners value:wish_for_zero
    variable:idle_turns variable:next_player zone:discard zone:hand zone:stock
  variants: >
    colour-only draw-three missed-turns reverse round-limit skip threats
  tiles: >
    after all-draw apart before-is-colour before-is-colour:blue before-is-colour:purple before-is-colour:red
    before-is-colour:yellow before-is-number cannot-play card-drawn card-played choose-colour choosing counting deal
    double draw-and-play draws draws-its-number draws-its-number:chosen draws-its-number:everyone
    draws-its-number:fewest draws-its-number:most draws-its-number:next draws-its-number:others
    draws-its-number:previous draws:chosen draws:everyone draws:fewest draws:most draws:next draws:others draws:previous
    end every fewest-points-win give go-again have-exactly have-fewer have-fewest have-more have-most higher
    hold-no-colour hold-no-colour:blue hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-draw
    i-lose i-skip i-win is-above is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow
    is-either is-either-colour is-either-colour:blue is-either-colour:purple is-either-colour:red
    is-either-colour:yellow is-even is-last-card is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue
    is-not-colour:purple is-not-colour:red is-not-colour:yellow is-not-number is-number is-odd is-prime is-worth
    is-worth:its-number just-pass keep-drawing keep-up-to late lay-first lay-last less-by lower makes makes-less
    makes-more may-lay may-not-lay more-by my-turn next-has-few only-these other-colour other-parity pass-hands pass-one
    plays-next plays-next:chosen plays-next:previous race-or-draw remove-colour remove-colour:blue remove-colour:purple
    remove-colour:red remove-colour:yellow remove-number reverse run same-colour same-number same-parity sandwich
    set-number shows shows:chosen shows:everyone shows:next shows:others shows:previous skips skips:chosen skips:fewest
    skips:most skips:next skips:others skips:previous start stock-is-empty stop swap-hands swap-hands:chosen
    swap-hands:next swap-hands:previous take take-discards throw-away throw-same-colour throw-same-number
memory:
  names: >
    action:pick_out(only_new) action:play action:play_again action:setup action:take_pair(card,partner) action:turn
    action:turn_back(card,other) event:cards_laid_out(number) event:game_ended event:game_started
    event:missed(card,other) event:pair_made(card,partner) event:turn_started score:card_points setting:max_value
    setting:pairs value:cards_needed value:cards_with_partner value:colours value:final_score(total) value:game_over
    value:has_most_cards value:in_deck(card) value:may_match(card,other) value:pairs_wanted value:partners(card,cards)
    value:points(card) value:team_count value:time_is_short value:winners variable:last_taker variable:next_player
    zone:box zone:grid zone:stock zone:taken
  variants: >
    pair-product pair-total round-limit
  tiles: >
    after counting end ended-with-all ended-with-card ended-with-even ended-with-fewest ended-with-many ended-with-most
    ended-with-most-colour ended-with-most-colour:blue ended-with-most-colour:purple ended-with-most-colour:red
    ended-with-most-colour:yellow fewest-points-win get get:its-number is-above is-below is-colour is-colour:blue
    is-colour:purple is-colour:red is-colour:yellow is-either is-either-colour is-either-colour:blue
    is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even is-multiple is-not-colour
    is-not-colour:blue is-not-colour:purple is-not-colour:red is-not-colour:yellow is-not-number is-number is-odd
    is-prime is-worth is-worth:its-number keep-up-to lose lose:its-number nearest-score remove-colour remove-colour:blue
    remove-colour:purple remove-colour:red remove-colour:yellow remove-number score-double set-number set-number:pairs
    start stop took-last worth-double
produit:
  names: >
    action:compare action:draw action:pick_up action:play action:refill action:settle_tie action:setup action:turn
    action:turn_over event:card_drawn(card) event:card_played(card) event:cards_chosen event:cards_kept(cards)
    event:cards_shown(cards,total) event:game_ended event:game_started event:round_tied event:round_won(cards)
    event:stock_empty event:turn_missed score:card_points setting:cards_turned setting:hand_size setting:max_value
    value:best(entries) value:cards_needed value:cards_of(entry) value:chances(cards) value:chances_later(rest)
    value:colours value:combine(cards) value:final_score(total) value:game_over value:has_most_cards value:highest_wins
    value:in_deck(card) value:is_upset(entry,entries) value:may_play(card) value:points(card) value:promise(cards)
    value:rank(total) value:standing(entries) value:strength(entry) value:strongest(entries) value:team_count
    value:tie_break(card) value:time_is_short value:typical value:upsets(card,other) value:winners value:worth(card)
    variable:last_taker zone:chosen zone:hand zone:shown zone:stock zone:table zone:taken
  variants: >
    lowest-wins round-limit sums ties-carry
  tiles: >
    add after all-draw beats-all beats-colour beats-colour:blue beats-colour:purple beats-colour:red beats-colour:yellow
    beats-number best-card biggest-number card-compared card-played choosing close-ties colour-ties comparing counting
    counts-as counts-double counts-half counts-less counts-more deal draws draws:chosen draws:everyone draws:fewest
    draws:most draws:next draws:others draws:previous end ended-with-all ended-with-card ended-with-even
    ended-with-fewest ended-with-many ended-with-most ended-with-most-colour ended-with-most-colour:blue
    ended-with-most-colour:purple ended-with-most-colour:red ended-with-most-colour:yellow even-wins fewest-points-win
    furthest get get:its-number give have-exactly have-fewer have-fewest have-more have-most have-points hold-no-colour
    hold-no-colour:blue hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-draw i-lose i-win
    is-above is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either
    is-either-colour is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even
    is-last-card is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue is-not-colour:purple
    is-not-colour:red is-not-colour:yellow is-not-number is-number is-odd is-prime is-worth is-worth:its-number
    keep-up-to late lay-first lay-last lose lose:its-number loses-tie loses-to-all lowest-wins may-lay may-not-lay
    multiply nearest nearest-score next-has-few not-over odd-wins ones-digit pass-hands pass-one remove-colour
    remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow remove-number round-won score-double
    set-number shows shows:chosen shows:everyone shows:next shows:others shows:previous smallest-number start
    stock-is-empty stop subtract swap-hands swap-hands:chosen swap-hands:next swap-hands:previous take tie took-last
    wins-tie won-colour won-colour:blue won-colour:purple won-colour:red won-colour:yellow won-many won-number
    won-one-colour won-sum won-sum-above worth-double
scopa:
  names: >
    action:clear_table action:draw action:lay(card) action:notice_sweep action:play action:refill action:setup
    action:turn event:card_drawn(card) event:card_left(card) event:card_played(card) event:cards_taken(card,cards)
    event:game_ended event:game_started event:stock_empty event:table_collected(cards) event:table_laid(cards)
    event:table_swept event:turn_missed event:turn_started score:card_points setting:hand_size setting:max_value
    value:appeal(card) value:cards_needed value:colours value:final_score(total) value:game_over value:has_most_cards
    value:haul(cards) value:in_deck(card) value:may_play(card) value:may_take(card,cards) value:points(card)
    value:risk(card) value:team_count value:time_is_short value:winners value:within_reach(card) variable:last_taker
    variable:next_player variable:times_swept zone:hand zone:played zone:stock zone:table zone:taken
  variants: >
    denari for-points missed-turns primiera round-limit settebello single-first sums sweeps
  tiles: >
    after all-draw card-played choosing cleared-table counting deal draws draws-its-number draws-its-number:chosen
    draws-its-number:everyone draws-its-number:fewest draws-its-number:most draws-its-number:next
    draws-its-number:others draws-its-number:previous draws:chosen draws:everyone draws:fewest draws:most draws:next
    draws:others draws:previous end ended-with-all ended-with-card ended-with-even ended-with-fewest ended-with-many
    ended-with-most ended-with-most-colour ended-with-most-colour:blue ended-with-most-colour:purple
    ended-with-most-colour:red ended-with-most-colour:yellow every fewest-points-win get get:its-number give go-again
    have-exactly have-fewer have-fewest have-more have-most have-points hold-no-colour hold-no-colour:blue
    hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-draw i-lose i-skip i-win is-above
    is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either is-either-colour
    is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even is-last-card
    is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue is-not-colour:purple is-not-colour:red
    is-not-colour:yellow is-not-number is-number is-odd is-prime is-worth is-worth:its-number keep-up-to late lay-first
    lay-last lose lose:its-number may-lay may-not-lay my-turn nearest-score next-has-few pass-hands pass-one plays-next
    plays-next:chosen plays-next:previous remove-colour remove-colour:blue remove-colour:purple remove-colour:red
    remove-colour:yellow remove-number reverse round-won score-double set-number shows shows:chosen shows:everyone
    shows:next shows:others shows:previous skips skips:chosen skips:fewest skips:most skips:next skips:others
    skips:previous start stock-is-empty stop swap-hands swap-hands:chosen swap-hands:next swap-hands:previous take
    takes-all takes-any takes-colour takes-double takes-lower takes-nothing takes-sum takes-to-make taking took-last
    won-colour won-colour:blue won-colour:purple won-colour:red won-colour:yellow won-many won-number won-one-colour
    won-sum won-sum-above won-with won-with-colour won-with-colour:blue won-with-colour:purple won-with-colour:red
    won-with-colour:yellow worth-double
tens-go-fish:
  names: >
    action:ask(card,rival) action:draw action:lay_pair(card,partner) action:lay_pairs action:play action:setup
    action:turn action:when_blocked event:asked(card,rival,number) event:cannot_play event:card_drawn(card)
    event:card_played(card) event:cards_dealt event:game_ended event:game_started event:missed(rival)
    event:pair_made(card,partner) event:stock_empty event:turn_missed event:turn_started score:card_points score:pairs
    setting:hand_size setting:max_value value:cards_needed value:colours value:final_score(total) value:game_over
    value:has_most_cards value:hope(card,rival) value:in_deck(card) value:may_play(card) value:partners(card,cards)
    value:points(card) value:target value:team_count value:time_is_short value:winners variable:last_taker
    variable:next_player zone:hand zone:stock zone:taken
  variants: >
    missed-turns round-limit
  tiles: >
    after all-draw cannot-play card-drawn card-played choosing counting deal draws draws-its-number
    draws-its-number:chosen draws-its-number:everyone draws-its-number:fewest draws-its-number:most
    draws-its-number:next draws-its-number:others draws-its-number:previous draws:chosen draws:everyone draws:fewest
    draws:most draws:next draws:others draws:previous end ended-with-all ended-with-card ended-with-even
    ended-with-fewest ended-with-many ended-with-most ended-with-most-colour ended-with-most-colour:blue
    ended-with-most-colour:purple ended-with-most-colour:red ended-with-most-colour:yellow every fewest-points-win get
    get:its-number give go-again have-exactly have-fewer have-fewest have-more have-most hold-no-colour
    hold-no-colour:blue hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-draw i-lose i-skip
    i-win is-above is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either
    is-either-colour is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even
    is-last-card is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue is-not-colour:purple
    is-not-colour:red is-not-colour:yellow is-not-number is-number is-odd is-prime is-worth is-worth:its-number
    just-pass keep-up-to late lay-first lay-last lose lose:its-number may-lay may-not-lay my-turn nearest-score
    next-has-few only-these pass-hands pass-one plays-next plays-next:chosen plays-next:previous remove-colour
    remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow remove-number reverse score-double
    set-number shows shows:chosen shows:everyone shows:next shows:others shows:previous skips skips:chosen skips:fewest
    skips:most skips:next skips:others skips:previous start stock-is-empty stop swap-hands swap-hands:chosen
    swap-hands:next swap-hands:previous take took-last worth-double
tressette:
  names: >
    action:draw action:lay(card) action:play action:refill action:setup action:show_card(card) action:show_drawn_card
    action:trick action:turn event:card_drawn(card) event:card_played(card) event:card_shown(card) event:game_ended
    event:game_started event:round_won(cards) event:stock_empty event:turn_missed score:card_points setting:hand_size
    setting:max_value value:at_stake(card) value:best(entries) value:cards_needed value:cards_of(entry)
    value:cards_unseen value:colour_of(card) value:colours value:combine(cards) value:contenders(cards)
    value:final_score(total) value:game_over value:has_most_cards value:has_stock value:has_trump value:height(card)
    value:highest_wins value:in_colour(cards,colour) value:in_deck(card) value:in_teams value:is_master(card)
    value:is_trump(card) value:is_upset(entry,entries) value:least_strength value:may_play(card) value:most_strength
    value:out_of_cards value:partner_is_winning value:points(card) value:power(card) value:prize(card) value:rank(total)
    value:standing(entries) value:strength(entry) value:strongest(entries) value:team_count value:tie_break(card)
    value:time_is_short value:trump value:upsets(card,other) value:winners value:winning_card(cards)
    value:wish_to_follow(card) value:wish_to_lead(card) value:worth(card) value:would_win(card) value:zeros_are_ordinary
    variable:last_taker variable:leader variable:led variable:played_by zone:hand zone:stock zone:table zone:taken
  variants: >
    eights fraction last-trick lowest-wins named-trump plain-zero round-limit thirds
  tiles: >
    after all-draw any-colour apart beats-all beats-colour beats-colour:blue beats-colour:purple beats-colour:red
    beats-colour:yellow beats-number before-is-colour before-is-colour:blue before-is-colour:purple before-is-colour:red
    before-is-colour:yellow before-is-number card-compared card-drawn card-played choosing comparing counting counts-as
    counts-double counts-half counts-less counts-more deal double draws draws:chosen draws:everyone draws:fewest
    draws:most draws:next draws:others draws:previous end ended-with-all ended-with-card ended-with-even
    ended-with-fewest ended-with-many ended-with-most ended-with-most-colour ended-with-most-colour:blue
    ended-with-most-colour:purple ended-with-most-colour:red ended-with-most-colour:yellow even-wins fewest-points-win
    first-trick furthest get get:its-number give have-exactly have-fewer have-fewest have-more have-most have-points
    higher hold-no-colour hold-no-colour:blue hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number
    i-draw i-lose i-win is-above is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow
    is-either is-either-colour is-either-colour:blue is-either-colour:purple is-either-colour:red
    is-either-colour:yellow is-even is-last-card is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue
    is-not-colour:purple is-not-colour:red is-not-colour:yellow is-not-number is-number is-odd is-prime is-worth
    is-worth:its-number keep-up-to late lay-first lay-last led-colour less-by lose lose:its-number loses-to-all lower
    lowest-wins makes makes-less makes-more may-lay may-not-lay more-by nearest nearest-score next-has-few not-over
    odd-wins ones-digit other-colour other-parity pass-hands pass-one plays-next plays-next:chosen plays-next:next
    plays-next:previous remove-colour remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow
    remove-number reverse round-won run same-as-first same-colour same-number same-parity sandwich score-double
    set-number shows shows:chosen shows:everyone shows:next shows:others shows:previous start stock-is-empty stop
    swap-hands swap-hands:chosen swap-hands:next swap-hands:previous take took-last won-colour won-colour:blue
    won-colour:purple won-colour:red won-colour:yellow won-many won-number won-one-colour won-sum won-sum-above won-with
    won-with-colour won-with-colour:blue won-with-colour:purple won-with-colour:red won-with-colour:yellow worth-double
triomphe:
  names: >
    action:choose_trump action:draw action:draw_trump action:find_trump action:lay(card) action:name_trump(colour)
    action:play action:refill action:setup action:show_card(card) action:show_drawn_card action:trick action:turn
    event:card_drawn(card) event:card_played(card) event:card_shown(card) event:game_ended event:game_started
    event:round_won(cards) event:stock_empty event:trump_chosen event:trump_named(colour) event:turn_missed
    score:card_points setting:hand_size setting:max_value value:at_stake(card) value:best(entries) value:cards_needed
    value:cards_of(entry) value:cards_unseen value:colour_of(card) value:colours value:combine(cards)
    value:contenders(cards) value:final_score(total) value:game_over value:has_most_cards value:has_stock
    value:has_trump value:height(card) value:highest_wins value:in_colour(cards,colour) value:in_deck(card)
    value:in_teams value:is_master(card) value:is_trump(card) value:is_upset(entry,entries) value:least_strength
    value:may_play(card) value:most_strength value:out_of_cards value:partner_is_winning value:points(card)
    value:power(card) value:prize(card) value:rank(total) value:standing(entries) value:strength(entry)
    value:strongest(entries) value:team_count value:tie_break(card) value:time_is_short value:trump
    value:upsets(card,other) value:winners value:winning_card(cards) value:wish_to_follow(card) value:wish_to_lead(card)
    value:worth(card) value:would_win(card) value:zeros_are_ordinary variable:last_taker variable:leader variable:led
    variable:played_by variable:trump_colour zone:hand zone:stock zone:table zone:taken
  variants: >
    chosen-trump eights fraction last-trick lowest-wins named-trump plain-zero round-limit thirds
  tiles: >
    after all-draw any-colour apart beats-all beats-colour beats-colour:blue beats-colour:purple beats-colour:red
    beats-colour:yellow beats-number before-is-colour before-is-colour:blue before-is-colour:purple before-is-colour:red
    before-is-colour:yellow before-is-number card-compared card-drawn card-played choosing comparing counting counts-as
    counts-double counts-half counts-less counts-more deal double draws draws:chosen draws:everyone draws:fewest
    draws:most draws:next draws:others draws:previous end ended-with-all ended-with-card ended-with-even
    ended-with-fewest ended-with-many ended-with-most ended-with-most-colour ended-with-most-colour:blue
    ended-with-most-colour:purple ended-with-most-colour:red ended-with-most-colour:yellow even-wins fewest-points-win
    first-trick furthest get get:its-number give have-exactly have-fewer have-fewest have-more have-most have-points
    higher hold-no-colour hold-no-colour:blue hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number
    i-draw i-lose i-win is-above is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow
    is-either is-either-colour is-either-colour:blue is-either-colour:purple is-either-colour:red
    is-either-colour:yellow is-even is-last-card is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue
    is-not-colour:purple is-not-colour:red is-not-colour:yellow is-not-number is-number is-odd is-prime is-worth
    is-worth:its-number keep-up-to late lay-first lay-last led-colour less-by lose lose:its-number loses-to-all lower
    lowest-wins makes makes-less makes-more may-lay may-not-lay more-by nearest nearest-score next-has-few not-over
    odd-wins ones-digit other-colour other-parity pass-hands pass-one plays-next plays-next:chosen plays-next:next
    plays-next:previous remove-colour remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow
    remove-number reverse round-won run same-as-first same-colour same-number same-parity sandwich score-double
    set-number shows shows:chosen shows:everyone shows:next shows:others shows:previous start stock-is-empty stop
    swap-hands swap-hands:chosen swap-hands:next swap-hands:previous take took-last won-colour won-colour:blue
    won-colour:purple won-colour:red won-colour:yellow won-many won-number won-one-colour won-sum won-sum-above won-with
    won-with-colour won-with-colour:blue won-with-colour:purple won-with-colour:red won-with-colour:yellow worth-double
twenty-one:
  names: >
    action:draw action:play action:setup action:turn event:card_drawn(card,total) event:game_ended event:game_started
    event:stopped_at(total) event:turn_started event:went_over score:final_total setting:max_value setting:target
    value:cards_needed value:colours value:final_score(total) value:game_over value:has_won value:in_deck(card)
    value:is_behind value:is_done value:is_over value:most_cards_fit value:team_count value:time_is_short value:total
    value:winners value:worth(card) variable:next_player variable:stopped zone:hand zone:stock
  variants: >
    round-limit
  tiles: >
    after card-compared card-drawn counting counts-as counts-double counts-half counts-less counts-more end every give
    go-again have-exactly have-fewer have-fewest have-more have-most hold-no-colour hold-no-colour:blue
    hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-lose i-win is-above is-below is-colour
    is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either is-either-colour is-either-colour:blue
    is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even is-multiple is-not-colour
    is-not-colour:blue is-not-colour:purple is-not-colour:red is-not-colour:yellow is-not-number is-number is-odd
    is-prime keep-up-to late my-turn next-has-few pass-hands pass-one plays-next plays-next:chosen plays-next:previous
    remove-colour remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow remove-number reverse
    set-number set-number:target skips skips:next start stop swap-hands swap-hands:chosen swap-hands:next
    swap-hands:previous take
un-deux-trois:
  names: >
    action:last_pick_up action:pick_up action:play action:setup action:slap action:turn action:when_blocked
    event:cannot_play event:card_played(card) event:game_ended event:game_started event:round_won(cards) event:slapped
    event:turn_started score:cards_held setting:max_value value:cards_needed value:colours value:final_score(total)
    value:game_over value:in_deck(card) value:matches(card,other) value:may_slap value:team_count value:time_is_short
    value:winners variable:laid_before variable:next_player zone:pile zone:stock zone:table
  variants: >
    make-ten no-snap penalty-cards picking round-limit
  tiles: >
    after apart before-is-colour before-is-colour:blue before-is-colour:purple before-is-colour:red
    before-is-colour:yellow before-is-number card-played counting double end ended-with-all ended-with-card
    ended-with-even ended-with-fewest ended-with-many ended-with-most ended-with-most-colour ended-with-most-colour:blue
    ended-with-most-colour:purple ended-with-most-colour:red ended-with-most-colour:yellow fewest-points-win get
    get:its-number give go-again have-exactly have-fewer have-fewest have-more have-most higher hold i-lose i-win
    is-above is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either
    is-either-colour is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even
    is-multiple is-not-colour is-not-colour:blue is-not-colour:purple is-not-colour:red is-not-colour:yellow
    is-not-number is-number is-odd is-prime is-worth is-worth:its-number keep-up-to late less-by lose lose:its-number
    lower makes makes-less makes-more more-by next-has-few no-slap other-colour other-parity pass-hands plays-next
    plays-next:chosen plays-next:previous remove-colour remove-colour:blue remove-colour:purple remove-colour:red
    remove-colour:yellow remove-number reverse round-won run same-as-first same-colour same-number same-parity sandwich
    set-number skips skips:next slap start stop swap-hands swap-hands:chosen swap-hands:next swap-hands:previous take
    take-centre won-colour won-colour:blue won-colour:purple won-colour:red won-colour:yellow won-many won-number
    won-one-colour won-sum won-sum-above
whist:
  names: >
    action:choose_trump action:draw action:find_trump action:lay(card) action:make_bid action:name_trump(colour)
    action:play action:refill action:score_deal action:setup action:shuffle_again action:start_deal action:trick
    action:turn event:bid_made(number) event:bid_scored(said,made,gained,total) event:card_drawn(card)
    event:card_played(card) event:card_turned_up(card) event:deal_ended event:deal_started(number,size) event:game_ended
    event:game_started event:round_won(cards) event:stock_empty event:trump_chosen event:trump_named(colour)
    event:turn_missed score:card_points score:deal_points setting:max_value value:at_stake(card) value:best(entries)
    value:bid_points value:cards_needed value:cards_of(entry) value:colour_of(card) value:colours value:combine(cards)
    value:contenders(cards) value:deal_count value:deal_size value:eagerness value:final_score(total) value:game_over
    value:has_most_cards value:has_trump value:height(card) value:highest_wins value:in_colour(cards,colour)
    value:in_deck(card) value:is_trump(card) value:is_upset(entry,entries) value:least_strength value:may_bid(number)
    value:may_play(card) value:most_strength value:out_of_cards value:partner_is_winning value:points(card)
    value:power(card) value:prize(card) value:promise(card) value:rank(total) value:standing(entries)
    value:strength(entry) value:strongest(entries) value:team_count value:tie_break(card) value:time_is_short
    value:trump value:trump_is_chosen value:upsets(card,other) value:winners value:winning_card(cards)
    value:wish_to_follow(card) value:wish_to_lead(card) value:worth(card) value:would_win(card) value:zeros_are_ordinary
    variable:bid variable:deal_number variable:deal_over variable:has_bid variable:last_taker variable:leader
    variable:led variable:played_by variable:points_so_far variable:tricks_taken variable:trump_colour zone:hand
    zone:stock zone:table zone:taken zone:turned_up
  variants: >
    hand-size hook lowest-wins named-trump plain-zero round-limit
  tiles: >
    after all-draw any-colour apart beats-all beats-colour beats-colour:blue beats-colour:purple beats-colour:red
    beats-colour:yellow beats-number before-is-colour before-is-colour:blue before-is-colour:purple before-is-colour:red
    before-is-colour:yellow before-is-number card-compared card-played choosing comparing counting counts-as
    counts-double counts-half counts-less counts-more double draws draws:chosen draws:everyone draws:fewest draws:most
    draws:next draws:others draws:previous end even-wins fewest-points-win first-trick furthest get get:its-number give
    have-exactly have-fewer have-fewest have-more have-most have-points higher hold-no-colour hold-no-colour:blue
    hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-draw i-lose i-win is-above is-below
    is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either is-either-colour
    is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even is-last-card
    is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue is-not-colour:purple is-not-colour:red
    is-not-colour:yellow is-not-number is-number is-odd is-prime is-worth is-worth:its-number keep-up-to late lay-first
    lay-last led-colour less-by lose lose:its-number loses-to-all lower lowest-wins makes makes-less makes-more may-lay
    may-not-lay more-by nearest nearest-score next-has-few not-over odd-wins ones-digit other-colour other-parity
    pass-hands pass-one plays-next plays-next:chosen plays-next:next plays-next:previous remove-colour
    remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow remove-number reverse round-won run
    same-as-first same-colour same-number same-parity sandwich score-double set-number shows shows:chosen shows:everyone
    shows:next shows:others shows:previous start stock-is-empty stop swap-hands swap-hands:chosen swap-hands:next
    swap-hands:previous take took-last won-colour won-colour:blue won-colour:purple won-colour:red won-colour:yellow
    won-many won-number won-one-colour won-sum won-sum-above won-with won-with-colour won-with-colour:blue
    won-with-colour:purple won-with-colour:red won-with-colour:yellow
on-target:
  names: >
    action:clear_table action:compare action:draw action:new_stock action:play action:refill action:set_target
    action:setup action:tell_distance action:turn action:turn_over event:card_drawn(card) event:card_played(card)
    event:cards_chosen event:cards_shown(cards,total) event:distance_found(cards) event:game_ended event:game_started
    event:round_won(cards) event:stock_empty event:stock_rebuilt event:target_set(cards,number) event:turn_missed
    setting:cards_turned setting:hand_size setting:max_value setting:rounds value:best(entries)
    value:best_strength(cards) value:cards_needed value:cards_of(entry) value:colours value:combine(cards)
    value:distance(total) value:final_score(total) value:game_over value:goal value:goal_is_fixed value:highest_wins
    value:in_deck(card) value:is_upset(entry,entries) value:may_play(card) value:rank(total) value:result_of(total)
    value:standing(entries) value:strength(entry) value:strength_of_total(total) value:strongest(entries)
    value:team_count value:tie_break(card) value:time_is_short value:turned_in_order value:upsets(card,other)
    value:winners value:working_is_told value:worth(card) variable:target zone:chosen zone:discard zone:hand zone:shown
    zone:stock zone:target_cards
  variants: >
    arrange-digits choose-operation complement differences digit-cards digits distances fractions lowest-wins nearest
    place-value products results round-limit sums three-digits times tokens working
  tiles: >
    add after all-draw apart beats-all beats-colour beats-colour:blue beats-colour:purple beats-colour:red
    beats-colour:yellow beats-number before-is-colour before-is-colour:blue before-is-colour:purple before-is-colour:red
    before-is-colour:yellow before-is-number best-card biggest-number card-compared card-drawn card-played choosing
    close-ties colour-ties comparing counting counts-as counts-double counts-half counts-less counts-more deal double
    draws draws:chosen draws:everyone draws:fewest draws:most draws:next draws:others draws:previous end even-wins
    furthest give have-exactly have-fewer have-fewest have-more have-most higher hold-no-colour hold-no-colour:blue
    hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-draw i-lose i-win is-above is-below
    is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either is-either-colour
    is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even is-last-card
    is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue is-not-colour:purple is-not-colour:red
    is-not-colour:yellow is-not-number is-number is-odd is-prime keep-up-to late lay-first lay-last less-by loses-tie
    loses-to-all lower lowest-wins makes makes-less makes-more may-lay may-not-lay more-by multiply nearest next-has-few
    not-over odd-wins ones-digit other-colour other-parity pass-hands pass-one remove-colour remove-colour:blue
    remove-colour:purple remove-colour:red remove-colour:yellow remove-number round-won run same-colour same-number
    same-parity sandwich set-number set-number:rounds shows shows:chosen shows:everyone shows:next shows:others
    shows:previous smallest-number start stock-is-empty stop subtract swap-hands swap-hands:chosen swap-hands:next
    swap-hands:previous take take-discards throw-away tie wins-tie won-colour won-colour:blue won-colour:purple
    won-colour:red won-colour:yellow won-many won-number won-one-colour won-sum won-sum-above
staircase:
  names: >
    action:draw action:lay(card) action:play action:setup action:throw_away action:turn event:card_drawn(card)
    event:card_played(card) event:card_thrown(card) event:game_ended event:game_started event:laid_higher(card,other)
    event:laid_lower(card,other) event:row_started(card) event:stock_empty event:turn_missed event:turn_started
    score:steps setting:cards_played setting:hand_size setting:max_value value:cards_above(card) value:cards_below(card)
    value:cards_each value:cards_needed value:cards_to_play value:colours value:final_score(total) value:game_over
    value:in_deck(card) value:is_done value:is_too_far(card) value:may_play(card) value:room value:room_lost(card)
    value:team_count value:time_is_short value:winners value:worth(card) variable:next_player zone:hand zone:row
    zone:stock zone:thrown
  variants: >
    digit-cards missed-turns round-limit
  tiles: >
    after all-draw card-compared card-drawn card-played choosing counting counts-as counts-double counts-half
    counts-less counts-more deal draws draws-its-number draws-its-number:chosen draws-its-number:everyone
    draws-its-number:fewest draws-its-number:most draws-its-number:next draws-its-number:others
    draws-its-number:previous draws:chosen draws:everyone draws:fewest draws:most draws:next draws:others draws:previous
    end every give go-again have-exactly have-fewer have-fewest have-more have-most hold-no-colour hold-no-colour:blue
    hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-draw i-lose i-skip i-win is-above
    is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either is-either-colour
    is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even is-last-card
    is-multiple is-my-highest is-my-lowest is-not-colour is-not-colour:blue is-not-colour:purple is-not-colour:red
    is-not-colour:yellow is-not-number is-number is-odd is-prime keep-up-to late lay-first lay-last may-lay may-not-lay
    my-turn next-has-few pass-hands pass-one plays-next plays-next:chosen plays-next:previous remove-colour
    remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow remove-number reverse set-number
    set-number:cards_played shows shows:chosen shows:everyone shows:next shows:others shows:previous skips skips:chosen
    skips:fewest skips:most skips:next skips:others skips:previous start stock-is-empty stop swap-hands
    swap-hands:chosen swap-hands:next swap-hands:previous take
old-maid:
  names: >-
    action:last_card action:lay_pairs action:leave action:play action:setup action:sort_cards action:turn
    event:card_taken(card,giver) event:cards_dealt event:cards_put_aside(number) event:game_ended event:game_started
    event:hidden_card_shown(card) event:lost(cards) event:pair_made(card,partner) event:safe event:turn_started
    score:cards_held setting:max_value value:cards_needed value:colours value:final_score(total) value:game_over
    value:held value:in_deck(card) value:may_match(card,other) value:no_pair_left value:partners(card,cards)
    value:share_paired(card) value:team_count value:time_is_short value:winners variable:next_player
    variable:unpaired zone:aside zone:hand zone:hidden zone:laid zone:stock
  variants: >-
    pair-product pair-total robots-slip round-limit
  tiles: >-
    after counting end every give go-again have-exactly have-fewer have-fewest have-more have-most hold-no-colour
    hold-no-colour:blue hold-no-colour:purple hold-no-colour:red hold-no-colour:yellow hold-number i-lose i-win is-above
    is-below is-colour is-colour:blue is-colour:purple is-colour:red is-colour:yellow is-either is-either-colour
    is-either-colour:blue is-either-colour:purple is-either-colour:red is-either-colour:yellow is-even is-multiple
    is-not-colour is-not-colour:blue is-not-colour:purple is-not-colour:red is-not-colour:yellow is-not-number is-number
    is-odd is-prime keep-up-to late my-turn next-has-few pass-hands pass-one plays-next plays-next:chosen
    plays-next:previous remove-colour remove-colour:blue remove-colour:purple remove-colour:red remove-colour:yellow
    remove-number reverse set-number skips skips:next start stop swap-hands swap-hands:chosen swap-hands:next
    swap-hands:previous take
