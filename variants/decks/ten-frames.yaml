format: 1
deck: ten-frames
title: Ten-frames from 0 to 10
text: Each number in two rows of five, which also show what is missing to make 10.
age: 5
skills: [counting, comparing, addition]
cards: 0..10
colours: 4
face: ten-frame
