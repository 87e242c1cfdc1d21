node -1 0 line1 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -3000 310 155.08 0  33.33 0 -0.92  -33.33 0 -0.26  -2900 310 154.08 0  0 endtrack
node -1 0 line2 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2900 310 154.08 0  33.33 0 0.26  -33.33 0 -1.43  -2800 310 156.61 0  0 endtrack
node -1 0 line3 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2800 310 156.61 0  33.33 0 1.43  -33.33 0 -2.56  -2700 310 162.6 0  0 endtrack
node -1 0 line4 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2700 310 162.6 0  33.33 0 2.56  -33.33 0 -3.63  -2600 310 171.9 0  0 endtrack
node -1 0 line5 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2600 310 171.9 0  33.33 0 3.63  -33.33 0 -4.6  -2500 310 184.26 0  0 endtrack
node -1 0 line6 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2500 310 184.26 0  33.33 0 4.6  -33.33 0 -5.45  -2400 310 199.37 0  0 endtrack
node -1 0 line7 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2400 310 199.37 0  33.33 0 5.45  -33.33 0 -6.16  -2300 310 216.83 0  0 endtrack
node -1 0 line8 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2300 310 216.83 0  33.33 0.89 6.16  -33.33 -0.89 -7.06  -2200 312.67 236.71 0  0 endtrack
node -1 0 line9 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2200 312.67 236.71 0  33.33 0.89 7.06  -33.33 -0.89 -7.76  -2100 315.33 258.99 0  0 endtrack
node -1 0 line10 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2100 315.33 258.99 0  33.33 0.89 7.76  -33.33 -0.89 -8.27  -2000 318 283.08 0  0 endtrack
node -1 0 line11 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -2000 318 283.08 0  33.33 0.89 8.27  -33.33 -0.89 -8.56  -1900 320.67 308.37 0  0 endtrack
node -1 0 line12 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1900 320.67 308.37 0  33.33 0.89 8.56  -33.33 -0.89 -8.65  -1800 323.33 334.25 0  0 endtrack
node -1 0 line13 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1800 323.33 334.25 0  33.33 0.89 8.65  -33.33 -0.89 -8.54  -1700 326 360.09 0  0 endtrack
node -1 0 line14 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1700 326 360.09 0  33.33 0.89 8.54  -33.33 -0.89 -8.24  -1600 328.67 385.31 0  0 endtrack
node -1 0 line15 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1600 328.67 385.31 0  33.33 0.89 8.24  -33.33 -0.89 -7.76  -1500 331.33 409.36 0  0 endtrack
node -1 0 line16 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1500 331.33 409.36 0  33.33 0.89 7.76  -33.33 -0.89 -7.12  -1400 334 431.73 0  0 endtrack
node -1 0 line17 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1400 334 431.73 0  33.33 0.89 7.12  -33.33 -0.89 -6.35  -1300 336.67 451.97 0  0 endtrack
node -1 0 line18 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1300 336.67 451.97 0  33.33 0.89 6.35  -33.33 -0.89 -5.46  -1200 339.33 469.71 0  0 endtrack
node -1 0 line19 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1200 339.33 469.71 0  33.33 0.89 5.46  -33.33 -0.89 -4.49  -1100 342 484.65 0  0 endtrack
node -1 0 line20 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1100 342 484.65 0  33.33 0.89 4.49  -33.33 -0.89 -3.46  -1000 344.67 496.59 0  0 endtrack
node -1 0 line21 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -1000 344.67 496.59 0  33.33 0.89 3.46  -33.33 -0.89 -2.41  -900 347.33 505.41 0  0 endtrack
node -1 0 line22 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -900 347.33 505.41 0  33.33 0.89 2.41  -33.33 -0.89 -1.37  -800 350 511.06 0  0 endtrack
node -1 0 line23 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -800 350 511.06 0  33.33 0.89 1.37  -33.33 -0.89 -0.36  -700 352.67 513.63 0  0 endtrack
node -1 0 line24 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -700 352.67 513.63 0  33.33 0.89 0.36  -33.33 -0.89 0.59  -600 355.33 513.26 0  0 endtrack
node -1 0 line25 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -600 355.33 513.26 0  33.33 0.89 -0.59  -33.33 -0.89 1.45  -500 358 510.18 0  0 endtrack
node -1 0 line26 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -500 358 510.18 0  33.33 0.89 -1.45  -33.33 -0.89 2.19  -400 360.67 504.7 0  0 endtrack
node -1 0 line27 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -400 360.67 504.7 0  33.33 0.89 -2.19  -33.33 -0.89 2.79  -300 363.33 497.21 0  0 endtrack
node -1 0 line28 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -300 363.33 497.21 0  33.33 0.89 -2.79  -33.33 -0.89 3.24  -200 366 488.11 0  0 endtrack
node -1 0 line29 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -200 366 488.11 0  33.33 0.89 -3.24  -33.33 -0.89 3.53  -100 368.67 477.9 0  0 endtrack
node -1 0 line30 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  -100 368.67 477.9 0  33.33 0.89 -3.53  -33.33 -0.89 3.65  0 371.33 467.08 0  0 endtrack
node -1 0 line31 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  0 371.33 467.08 0  33.33 0.89 -3.65  -33.33 -0.89 3.6  100 374 456.15 0  0 endtrack
node -1 0 line32 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  100 374 456.15 0  33.33 0.89 -3.6  -33.33 -0.89 3.38  200 376.67 445.64 0  0 endtrack
node -1 0 line33 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  200 376.67 445.64 0  33.33 0.89 -3.38  -33.33 -0.89 2.99  300 379.33 436.04 0  0 endtrack
node -1 0 line34 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  300 379.33 436.04 0  33.33 0.89 -2.99  -33.33 -0.89 2.45  400 382 427.84 0  0 endtrack
node -1 0 line35 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  400 382 427.84 0  33.33 0.89 -2.45  -33.33 -0.89 1.78  500 384.67 421.46 0  0 endtrack
node -1 0 line36 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  500 384.67 421.46 0  33.33 0.89 -1.78  -33.33 -0.89 0.99  600 387.33 417.28 0  0 endtrack
node -1 0 line37 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  600 387.33 417.28 0  33.33 0.89 -0.99  -33.33 -0.89 0.11  700 390 415.6 0  0 endtrack
node -1 0 line38 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  700 390 415.6 0  33.33 0.89 -0.11  -33.33 -0.89 -0.83  800 392.67 416.66 0  0 endtrack
node -1 0 line39 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  800 392.67 416.66 0  33.33 0.89 0.83  -33.33 -0.89 -1.81  900 395.33 420.61 0  0 endtrack
node -1 0 line40 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  900 395.33 420.61 0  33.33 0.89 1.81  -33.33 -0.89 -2.79  1000 398 427.52 0  0 endtrack
node -1 0 line41 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1000 398 427.52 0  33.33 0.89 2.79  -33.33 -0.89 -3.76  1100 400.67 437.35 0  0 endtrack
node -1 0 line42 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1100 400.67 437.35 0  33.33 0.89 3.76  -33.33 -0.89 -9.65  1200 403.33 458.15 0  0 endtrack
node -1 0 line43 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1200 403.33 458.15 0  33.33 0.89 9.65  -33.33 -0.89 -12.82  1300 406 492.52 0  0 endtrack
node -1 0 line44 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1300 406 492.52 0  33.33 0.89 12.82  -33.33 -0.89 -13.44  1400 408.67 532.5 0  0 endtrack
node -1 0 line45 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1400 408.67 532.5 0  33.33 0.89 13.44  -33.33 -0.89 -11.99  1500 411.33 571.1 0  0 endtrack
node -1 0 line46 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1500 411.33 571.1 0  33.33 0.89 11.99  -33.33 -0.89 -9.12  1600 414 603.02 0  0 endtrack
node -1 0 line47 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1600 414 603.02 0  33.33 0.89 9.12  -33.33 -0.89 -5.61  1700 416.67 625.16 0  0 endtrack
node -1 0 line48 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1700 416.67 625.16 0  33.33 0.89 5.61  -33.33 -0.89 -2.31  1800 419.33 636.88 0  0 endtrack
node -1 0 line49 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1800 419.33 636.88 0  33.33 0.89 2.31  -33.33 -0.89 0  1900 422 640 0  0 endtrack
node -1 0 east_switch track switch 100 1.435 0.25 25 20 0 flat vis rail 4 rail 0.6 0.5 1.1
  1900 422 640 0  11.33 0 0  -11.33 0 0  1934 422 640 0  0
  1900 422 640 0  11.33 0 0  -11.33 0 -1.26  1934 422 641.9 0  0 endtrack
node -1 0 east_main track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1934 422 640 0  22 0 0  -22 0 0  2000 422 640 0  0 endtrack
node -1 0 east_loop track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  1934 422 641.9 0  22 0 2.44  -22 0 0  2000 422 645 0  0 endtrack
node -1 0 west_switch track switch 100 1.435 0.25 25 20 0 flat vis rail 4 rail 0.6 0.5 1.1
  2500 422 640 0  -11.33 0 0  11.33 0 0  2466 422 640 0  0
  2500 422 640 0  -11.33 0 0  11.33 0 -1.26  2466 422 641.9 0  0 endtrack
node -1 0 west_main track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2466 422 640 0  -22 0 0  22 0 0  2400 422 640 0  0 endtrack
node -1 0 west_loop track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2466 422 641.9 0  -22 0 2.44  22 0 0  2400 422 645 0  0 endtrack
node -1 0 platform2_1 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2000 422 640 0  33.33 0 0  -33.33 0 0  2100 422 640 0  0 endtrack
node -1 0 platform2_2 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2100 422 640 0  33.33 0 0  -33.33 0 0  2200 422 640 0  0 endtrack
node -1 0 platform2_3 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2200 422 640 0  33.33 0 0  -33.33 0 0  2300 422 640 0  0 endtrack
node -1 0 platform2_4 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2300 422 640 0  33.33 0 0  -33.33 0 0  2400 422 640 0  0 endtrack
node -1 0 platform1_1 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2000 422 645 0  33.33 0 0  -33.33 0 0  2100 422 645 0  0 endtrack
node -1 0 platform1_2 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2100 422 645 0  33.33 0 0  -33.33 0 0  2200 422 645 0  0 endtrack
node -1 0 platform1_3 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2200 422 645 0  33.33 0 0  -33.33 0 0  2300 422 645 0  0 endtrack
node -1 0 platform1_4 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2300 422 645 0  33.33 0 0  -33.33 0 0  2400 422 645 0  0 endtrack
node -1 0 siding1 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2500 422 640 0  33.33 0 0  -33.33 0 0  2600 422 640 0  0 endtrack
node -1 0 siding2 track normal 100 1.435 0.25 25 20 0 flat vis rail 4 ballast 0.6 0.5 1.1
  2600 422 640 0  33.33 0 0  -33.33 0 0  2700 422 640 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -3300 305.4 30.68 0  33.33 0.13 -5.24  -33.33 -0.13 3.97  -3200 305.8 16.84 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -3200 305.8 16.84 0  33.33 0.13 -3.97  -33.33 -0.13 2.59  -3100 306.2 6.98 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -3100 306.2 6.98 0  33.33 0.13 -2.59  -33.33 -0.13 1.15  -3000 306.6 1.35 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -3000 306.6 1.35 0  33.33 0.13 -1.15  -33.33 -0.13 -0.32  -2900 307 0.1 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2900 307 0.1 0  33.33 0.13 0.32  -33.33 -0.13 -1.78  -2800 307.4 3.26 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2800 307.4 3.26 0  33.33 0.13 1.78  -33.33 -0.13 -3.2  -2700 307.8 10.75 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2700 307.8 10.75 0  33.33 0.13 3.2  -33.33 -0.13 -4.53  -2600 308.2 22.37 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2600 308.2 22.37 0  33.33 0.13 4.53  -33.33 -0.13 -5.75  -2500 308.6 37.83 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2500 308.6 37.83 0  33.33 0.13 5.75  -33.33 -0.13 -6.81  -2400 309 56.71 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2400 309 56.71 0  33.33 0.13 6.81  -33.33 -0.13 -7.7  -2300 309.4 78.54 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2300 309.4 78.54 0  33.33 0.13 7.7  -33.33 -0.13 -8.39  -2200 309.8 102.74 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2200 309.8 102.74 0  33.33 0.13 8.39  -33.33 -0.13 -8.87  -2100 310.2 128.68 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2100 310.2 128.68 0  33.33 0.13 8.87  -33.33 -0.13 -9.11  -2000 310.6 155.7 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -2000 310.6 155.7 0  33.33 0.13 9.11  -33.33 -0.13 -9.11  -1900 311 183.09 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1900 311 183.09 0  33.33 0.13 9.11  -33.33 -0.13 -8.88  -1800 311.4 210.14 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1800 311.4 210.14 0  33.33 0.13 8.88  -33.33 -0.13 -8.42  -1700 311.8 236.15 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1700 311.8 236.15 0  33.33 0.13 8.42  -33.33 -0.13 -7.74  -1600 312.2 260.44 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1600 312.2 260.44 0  33.33 0.13 7.74  -33.33 -0.13 -6.86  -1500 312.6 282.38 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1500 312.6 282.38 0  33.33 0.13 6.86  -33.33 -0.13 -5.8  -1400 313 301.41 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1400 313 301.41 0  33.33 0.13 5.8  -33.33 -0.13 -4.59  -1300 313.4 317.02 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1300 313.4 317.02 0  33.33 0.13 4.59  -33.33 -0.13 -3.26  -1200 313.8 328.82 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1200 313.8 328.82 0  33.33 0.13 3.26  -33.33 -0.13 -1.85  -1100 314.2 336.5 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1100 314.2 336.5 0  33.33 0.13 1.85  -33.33 -0.13 -0.38  -1000 314.6 339.85 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -1000 314.6 339.85 0  33.33 0.13 0.38  -33.33 -0.13 1.09  -900 315 338.79 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -900 315 338.79 0  33.33 0.13 -1.09  -33.33 -0.13 2.53  -800 315.4 333.36 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -800 315.4 333.36 0  33.33 0.13 -2.53  -33.33 -0.13 3.91  -700 315.8 323.68 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -700 315.8 323.68 0  33.33 0.13 -3.91  -33.33 -0.13 5.18  -600 316.2 310.01 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -600 316.2 310.01 0  33.33 0.13 -5.18  -33.33 -0.13 6.33  -500 316.6 292.71 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -500 316.6 292.71 0  33.33 0.13 -6.33  -33.33 -0.13 7.3  -400 317 272.23 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -400 317 272.23 0  33.33 0.13 -7.3  -33.33 -0.13 8.09  -300 317.4 249.09 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -300 317.4 249.09 0  33.33 0.13 -8.09  -33.33 -0.13 8.67  -200 317.8 223.89 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -200 317.8 223.89 0  33.33 0.13 -8.67  -33.33 -0.13 9.02  -100 318.2 197.3 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  -100 318.2 197.3 0  33.33 0.13 -9.02  -33.33 -0.13 9.14  0 318.6 170 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  0 318.6 170 0  33.33 0.13 -9.14  -33.33 -0.13 9.02  100 319 142.7 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  100 319 142.7 0  33.33 0.13 -9.02  -33.33 -0.13 8.67  200 319.4 116.11 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  200 319.4 116.11 0  33.33 0.13 -8.67  -33.33 -0.13 8.09  300 319.8 90.91 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  300 319.8 90.91 0  33.33 0.13 -8.09  -33.33 -0.13 7.3  400 320.2 67.77 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  400 320.2 67.77 0  33.33 0.13 -7.3  -33.33 -0.13 6.33  500 320.6 47.29 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  500 320.6 47.29 0  33.33 0.13 -6.33  -33.33 -0.13 5.18  600 321 29.99 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  600 321 29.99 0  33.33 0.13 -5.18  -33.33 -0.13 3.91  700 321.4 16.32 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  700 321.4 16.32 0  33.33 0.13 -3.91  -33.33 -0.13 2.53  800 321.8 6.64 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  800 321.8 6.64 0  33.33 0.13 -2.53  -33.33 -0.13 1.09  900 322.2 1.21 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  900 322.2 1.21 0  33.33 0.13 -1.09  -33.33 -0.13 -0.38  1000 322.6 0.15 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1000 322.6 0.15 0  33.33 0.13 0.38  -33.33 -0.13 -1.85  1100 323 3.5 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1100 323 3.5 0  33.33 0.13 1.85  -33.33 -0.13 -3.26  1200 323.4 11.18 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1200 323.4 11.18 0  33.33 0.13 3.26  -33.33 -0.13 -4.59  1300 323.8 22.98 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1300 323.8 22.98 0  33.33 0.13 4.59  -33.33 -0.13 -5.8  1400 324.2 38.59 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1400 324.2 38.59 0  33.33 0.13 5.8  -33.33 -0.13 -6.86  1500 324.6 57.62 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1500 324.6 57.62 0  33.33 0.13 6.86  -33.33 -0.13 -7.74  1600 325 79.56 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1600 325 79.56 0  33.33 0.13 7.74  -33.33 -0.13 -8.42  1700 325.4 103.85 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1700 325.4 103.85 0  33.33 0.13 8.42  -33.33 -0.13 -8.88  1800 325.8 129.86 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1800 325.8 129.86 0  33.33 0.13 8.88  -33.33 -0.13 -9.11  1900 326.2 156.91 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  1900 326.2 156.91 0  33.33 0.13 9.11  -33.33 -0.13 -9.11  2000 326.6 184.3 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2000 326.6 184.3 0  33.33 0.13 9.11  -33.33 -0.13 -8.87  2100 327 211.32 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2100 327 211.32 0  33.33 0.13 8.87  -33.33 -0.13 -8.39  2200 327.4 237.26 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2200 327.4 237.26 0  33.33 0.13 8.39  -33.33 -0.13 -7.7  2300 327.8 261.46 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2300 327.8 261.46 0  33.33 0.13 7.7  -33.33 -0.13 -6.81  2400 328.2 283.29 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2400 328.2 283.29 0  33.33 0.13 6.81  -33.33 -0.13 -5.75  2500 328.6 302.17 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2500 328.6 302.17 0  33.33 0.13 5.75  -33.33 -0.13 -4.53  2600 329 317.63 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2600 329 317.63 0  33.33 0.13 4.53  -33.33 -0.13 -3.2  2700 329.4 329.25 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2700 329.4 329.25 0  33.33 0.13 3.2  -33.33 -0.13 -1.78  2800 329.8 336.74 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2800 329.8 336.74 0  33.33 0.13 1.78  -33.33 -0.13 -0.32  2900 330.2 339.9 0  0 endtrack
node -1 0 none track road 100 6 0.25 25 20 0 flat vis asphalt 6 grass 0.3 0.5 1
  2900 330.2 339.9 0  33.33 0.13 0.32  -33.33 -0.13 1.15  3000 330.6 338.65 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -3300 301.4 -123.46 0  33.33 0.13 0.87  -33.33 -0.13 -0.6  -3200 301.8 -121.04 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -3200 301.8 -121.04 0  33.33 0.13 0.6  -33.33 -0.13 0.41  -3100 302.2 -120.61 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -3100 302.2 -120.61 0  33.33 0.13 -0.41  -33.33 -0.13 1.76  -3000 302.6 -123.84 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -3000 302.6 -123.84 0  33.33 0.13 -1.76  -33.33 -0.13 2.97  -2900 303 -131.04 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2900 303 -131.04 0  33.33 0.13 -2.97  -33.33 -0.13 3.57  -2800 303.4 -141.05 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2800 303.4 -141.05 0  33.33 0.13 -3.57  -33.33 -0.13 3.23  -2700 303.8 -151.51 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2700 303.8 -151.51 0  33.33 0.13 -3.23  -33.33 -0.13 1.77  -2600 304.2 -159.28 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2600 304.2 -159.28 0  33.33 0.13 -1.77  -33.33 -0.13 -0.75  -2500 304.6 -161.05 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2500 304.6 -161.05 0  33.33 0.13 0.75  -33.33 -0.13 -4.04  -2400 305 -154.02 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2400 305 -154.02 0  33.33 0.13 4.04  -33.33 -0.13 -7.68  -2300 305.4 -136.46 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2300 305.4 -136.46 0  33.33 0.13 7.68  -33.33 -0.13 -11.11  -2200 305.8 -108.16 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2200 305.8 -108.16 0  33.33 0.13 11.11  -33.33 -0.13 -13.83  -2100 306.2 -70.5 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2100 306.2 -70.5 0  33.33 0.13 13.83  -33.33 -0.13 -15.39  -2000 306.6 -26.34 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -2000 306.6 -26.34 0  33.33 0.13 15.39  -33.33 -0.13 -15.55  -1900 307 20.43 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1900 307 20.43 0  33.33 0.13 15.55  -33.33 -0.13 -14.27  -1800 307.4 65.5 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1800 307.4 65.5 0  33.33 0.13 14.27  -33.33 -0.13 -11.76  -1700 307.8 104.81 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1700 307.8 104.81 0  33.33 0.13 11.76  -33.33 -0.13 -8.41  -1600 308.2 135.2 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1600 308.2 135.2 0  33.33 0.13 8.41  -33.33 -0.13 -4.73  -1500 308.6 154.92 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1500 308.6 154.92 0  33.33 0.13 4.73  -33.33 -0.13 -1.27  -1400 309 163.81 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1400 309 163.81 0  33.33 0.13 1.27  -33.33 -0.13 1.49  -1300 309.4 163.25 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1300 309.4 163.25 0  33.33 0.13 -1.49  -33.33 -0.13 3.25  -1200 309.8 155.86 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1200 309.8 155.86 0  33.33 0.13 -3.25  -33.33 -0.13 3.88  -1100 310.2 144.9 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1100 310.2 144.9 0  33.33 0.13 -3.88  -33.33 -0.13 3.49  -1000 310.6 133.63 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -1000 310.6 133.63 0  33.33 0.13 -3.49  -33.33 -0.13 2.39  -900 311 124.7 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -900 311 124.7 0  33.33 0.13 -2.39  -33.33 -0.13 1.02  -800 311.4 119.58 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -800 311.4 119.58 0  33.33 0.13 -1.02  -33.33 -0.13 -0.14  -700 311.8 118.38 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -700 311.8 118.38 0  33.33 0.13 0.14  -33.33 -0.13 -0.64  -600 312.2 119.75 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -600 312.2 119.75 0  33.33 0.13 0.64  -33.33 -0.13 -0.19  -500 312.6 121.26 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -500 312.6 121.26 0  33.33 0.13 0.19  -33.33 -0.13 1.3  -400 313 119.85 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -400 313 119.85 0  33.33 0.13 -1.3  -33.33 -0.13 3.72  -300 313.4 112.51 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -300 313.4 112.51 0  33.33 0.13 -3.72  -33.33 -0.13 6.75  -200 313.8 96.9 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -200 313.8 96.9 0  33.33 0.13 -6.75  -33.33 -0.13 9.91  -100 314.2 71.89 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  -100 314.2 71.89 0  33.33 0.13 -9.91  -33.33 -0.13 12.66  0 314.6 37.87 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  0 314.6 37.87 0  33.33 0.13 -12.66  -33.33 -0.13 14.53  100 315 -3.2 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  100 315 -3.2 0  33.33 0.13 -14.53  -33.33 -0.13 15.13  200 315.4 -48.04 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  200 315.4 -48.04 0  33.33 0.13 -15.13  -33.33 -0.13 14.31  300 315.8 -92.57 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  300 315.8 -92.57 0  33.33 0.13 -14.31  -33.33 -0.13 12.12  400 316.2 -132.54 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  400 316.2 -132.54 0  33.33 0.13 -12.12  -33.33 -0.13 8.85  500 316.6 -164.21 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  500 316.6 -164.21 0  33.33 0.13 -8.85  -33.33 -0.13 4.94  600 317 -184.98 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  600 317 -184.98 0  33.33 0.13 -4.94  -33.33 -0.13 0.94  700 317.4 -193.75 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  700 317.4 -193.75 0  33.33 0.13 -0.94  -33.33 -0.13 -2.61  800 317.8 -191.07 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  800 317.8 -191.07 0  33.33 0.13 2.61  -33.33 -0.13 -5.27  900 318.2 -178.99 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  900 318.2 -178.99 0  33.33 0.13 5.27  -33.33 -0.13 -6.77  1000 318.6 -160.63 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1000 318.6 -160.63 0  33.33 0.13 6.77  -33.33 -0.13 -7.07  1100 319 -139.59 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1100 319 -139.59 0  33.33 0.13 7.07  -33.33 -0.13 -6.36  1200 319.4 -119.22 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1200 319.4 -119.22 0  33.33 0.13 6.36  -33.33 -0.13 -4.98  1300 319.8 -102.1 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1300 319.8 -102.1 0  33.33 0.13 4.98  -33.33 -0.13 -3.41  1400 320.2 -89.53 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1400 320.2 -89.53 0  33.33 0.13 3.41  -33.33 -0.13 -2.14  1500 320.6 -81.33 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1500 320.6 -81.33 0  33.33 0.13 2.14  -33.33 -0.13 -1.56  1600 321 -76 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1600 321 -76 0  33.33 0.13 1.56  -33.33 -0.13 -1.94  1700 321.4 -71 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1700 321.4 -71 0  33.33 0.13 1.94  -33.33 -0.13 -3.3  1800 321.8 -63.39 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1800 321.8 -63.39 0  33.33 0.13 3.3  -33.33 -0.13 -5.47  1900 322.2 -50.4 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  1900 322.2 -50.4 0  33.33 0.13 5.47  -33.33 -0.13 -8.08  2000 322.6 -30.14 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2000 322.6 -30.14 0  33.33 0.13 8.08  -33.33 -0.13 -10.65  2100 323 -1.97 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2100 323 -1.97 0  33.33 0.13 10.65  -33.33 -0.13 -12.65  2200 323.4 33.17 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2200 323.4 33.17 0  33.33 0.13 12.65  -33.33 -0.13 -13.65  2300 323.8 72.92 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2300 323.8 72.92 0  33.33 0.13 13.65  -33.33 -0.13 -13.34  2400 324.2 113.74 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2400 324.2 113.74 0  33.33 0.13 13.34  -33.33 -0.13 -11.64  2500 324.6 151.54 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2500 324.6 151.54 0  33.33 0.13 11.64  -33.33 -0.13 -8.69  2600 325 182.3 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2600 325 182.3 0  33.33 0.13 8.69  -33.33 -0.13 -4.85  2700 325.4 202.78 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2700 325.4 202.78 0  33.33 0.13 4.85  -33.33 -0.13 -0.63  2800 325.8 211.02 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2800 325.8 211.02 0  33.33 0.13 0.63  -33.33 -0.13 3.43  2900 326.2 206.7 0  0 endtrack
node -1 0 none track river 100 36 0.25 25 20 0 flat vis water 20 none 0 0 0
  2900 326.2 206.7 0  33.33 0.13 -3.43  -33.33 -0.13 6.8  3000 326.6 191.12 0  0 endtrack
node -1 0 power tractionpowersource 0 371.33 467.08 3300 0 0.2 4000 1 3 60 norecuperation end
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -3000 315.7 155.08 -2950 315.7 154.14 -3000 317.1 155.08 -2950 317.1 154.14 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2950 315.7 154.14 -2900 315.7 154.08 -2950 317.1 154.14 -2900 317.1 154.08 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2900 315.7 154.08 -2850 315.7 154.91 -2900 317.1 154.08 -2850 317.1 154.91 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2850 315.7 154.91 -2800 315.7 156.61 -2850 317.1 154.91 -2800 317.1 156.61 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2800 315.7 156.61 -2750 315.7 159.18 -2800 317.1 156.61 -2750 317.1 159.18 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2750 315.7 159.18 -2700 315.7 162.6 -2750 317.1 159.18 -2700 317.1 162.6 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2700 315.7 162.6 -2650 315.7 166.85 -2700 317.1 162.6 -2650 317.1 166.85 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2650 315.7 166.85 -2600 315.7 171.9 -2650 317.1 166.85 -2600 317.1 171.9 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2600 315.7 171.9 -2550 315.7 177.71 -2600 317.1 171.9 -2550 317.1 177.71 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2550 315.7 177.71 -2500 315.7 184.26 -2550 317.1 177.71 -2500 317.1 184.26 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2500 315.7 184.26 -2450 315.7 191.5 -2500 317.1 184.26 -2450 317.1 191.5 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2450 315.7 191.5 -2400 315.7 199.37 -2450 317.1 191.5 -2400 317.1 199.37 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2400 315.7 199.37 -2350 315.7 207.83 -2400 317.1 199.37 -2350 317.1 207.83 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2350 315.7 207.83 -2300 315.7 216.83 -2350 317.1 207.83 -2300 317.1 216.83 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2300 315.7 216.83 -2250 317.03 226.43 -2300 317.1 216.83 -2250 318.43 226.43 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2250 317.03 226.43 -2200 318.37 236.71 -2250 318.43 226.43 -2200 319.77 236.71 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2200 318.37 236.71 -2150 319.7 247.58 -2200 319.77 236.71 -2150 321.1 247.58 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2150 319.7 247.58 -2100 321.03 258.99 -2150 321.1 247.58 -2100 322.43 258.99 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2100 321.03 258.99 -2050 322.37 270.84 -2100 322.43 258.99 -2050 323.77 270.84 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2050 322.37 270.84 -2000 323.7 283.08 -2050 323.77 270.84 -2000 325.1 283.08 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -2000 323.7 283.08 -1950 325.03 295.61 -2000 325.1 283.08 -1950 326.43 295.61 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1950 325.03 295.61 -1900 326.37 308.37 -1950 326.43 295.61 -1900 327.77 308.37 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1900 326.37 308.37 -1850 327.7 321.27 -1900 327.77 308.37 -1850 329.1 321.27 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1850 327.7 321.27 -1800 329.03 334.25 -1850 329.1 321.27 -1800 330.43 334.25 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1800 329.03 334.25 -1750 330.37 347.21 -1800 330.43 334.25 -1750 331.77 347.21 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1750 330.37 347.21 -1700 331.7 360.09 -1750 331.77 347.21 -1700 333.1 360.09 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1700 331.7 360.09 -1650 333.03 372.81 -1700 333.1 360.09 -1650 334.43 372.81 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1650 333.03 372.81 -1600 334.37 385.31 -1650 334.43 372.81 -1600 335.77 385.31 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1600 334.37 385.31 -1550 335.7 397.52 -1600 335.77 385.31 -1550 337.1 397.52 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1550 335.7 397.52 -1500 337.03 409.36 -1550 337.1 397.52 -1500 338.43 409.36 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1500 337.03 409.36 -1450 338.37 420.78 -1500 338.43 409.36 -1450 339.77 420.78 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1450 338.37 420.78 -1400 339.7 431.73 -1450 339.77 420.78 -1400 341.1 431.73 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1400 339.7 431.73 -1350 341.03 442.14 -1400 341.1 431.73 -1350 342.43 442.14 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1350 341.03 442.14 -1300 342.37 451.97 -1350 342.43 442.14 -1300 343.77 451.97 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1300 342.37 451.97 -1250 343.7 461.17 -1300 343.77 451.97 -1250 345.1 461.17 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1250 343.7 461.17 -1200 345.03 469.71 -1250 345.1 461.17 -1200 346.43 469.71 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1200 345.03 469.71 -1150 346.37 477.55 -1200 346.43 469.71 -1150 347.77 477.55 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1150 346.37 477.55 -1100 347.7 484.65 -1150 347.77 477.55 -1100 349.1 484.65 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1100 347.7 484.65 -1050 349.03 491.01 -1100 349.1 484.65 -1050 350.43 491.01 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1050 349.03 491.01 -1000 350.37 496.59 -1050 350.43 491.01 -1000 351.77 496.59 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -1000 350.37 496.59 -950 351.7 501.39 -1000 351.77 496.59 -950 353.1 501.39 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -950 351.7 501.39 -900 353.03 505.41 -950 353.1 501.39 -900 354.43 505.41 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -900 353.03 505.41 -850 354.37 508.63 -900 354.43 505.41 -850 355.77 508.63 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -850 354.37 508.63 -800 355.7 511.06 -850 355.77 508.63 -800 357.1 511.06 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -800 355.7 511.06 -750 357.03 512.73 -800 357.1 511.06 -750 358.43 512.73 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -750 357.03 512.73 -700 358.37 513.63 -750 358.43 512.73 -700 359.77 513.63 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -700 358.37 513.63 -650 359.7 513.8 -700 359.77 513.63 -650 361.1 513.8 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -650 359.7 513.8 -600 361.03 513.26 -650 361.1 513.8 -600 362.43 513.26 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -600 361.03 513.26 -550 362.37 512.04 -600 362.43 513.26 -550 363.77 512.04 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -550 362.37 512.04 -500 363.7 510.18 -550 363.77 512.04 -500 365.1 510.18 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -500 363.7 510.18 -450 365.03 507.72 -500 365.1 510.18 -450 366.43 507.72 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -450 365.03 507.72 -400 366.37 504.7 -450 366.43 507.72 -400 367.77 504.7 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -400 366.37 504.7 -350 367.7 501.18 -400 367.77 504.7 -350 369.1 501.18 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -350 367.7 501.18 -300 369.03 497.21 -350 369.1 501.18 -300 370.43 497.21 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -300 369.03 497.21 -250 370.37 492.83 -300 370.43 497.21 -250 371.77 492.83 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -250 370.37 492.83 -200 371.7 488.11 -250 371.77 492.83 -200 373.1 488.11 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -200 371.7 488.11 -150 373.03 483.12 -200 373.1 488.11 -150 374.43 483.12 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -150 373.03 483.12 -100 374.37 477.9 -150 374.43 483.12 -100 375.77 477.9 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -100 374.37 477.9 -50 375.7 472.53 -100 375.77 477.9 -50 377.1 472.53 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 -50 375.7 472.53 0 377.03 467.08 -50 377.1 472.53 0 378.43 467.08 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 0 377.03 467.08 50 378.37 461.59 0 378.43 467.08 50 379.77 461.59 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 50 378.37 461.59 100 379.7 456.15 50 379.77 461.59 100 381.1 456.15 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 100 379.7 456.15 150 381.03 450.81 100 381.1 456.15 150 382.43 450.81 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 150 381.03 450.81 200 382.37 445.64 150 382.43 450.81 200 383.77 445.64 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 200 382.37 445.64 250 383.7 440.69 200 383.77 445.64 250 385.1 440.69 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 250 383.7 440.69 300 385.03 436.04 250 385.1 440.69 300 386.43 436.04 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 300 385.03 436.04 350 386.37 431.74 300 386.43 436.04 350 387.77 431.74 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 350 386.37 431.74 400 387.7 427.84 350 387.77 431.74 400 389.1 427.84 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 400 387.7 427.84 450 389.03 424.4 400 389.1 427.84 450 390.43 424.4 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 450 389.03 424.4 500 390.37 421.46 450 390.43 424.4 500 391.77 421.46 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 500 390.37 421.46 550 391.7 419.07 500 391.77 421.46 550 393.1 419.07 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 550 391.7 419.07 600 393.03 417.28 550 393.1 419.07 600 394.43 417.28 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 600 393.03 417.28 650 394.37 416.11 600 394.43 417.28 650 395.77 416.11 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 650 394.37 416.11 700 395.7 415.6 650 395.77 416.11 700 397.1 415.6 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 700 395.7 415.6 750 397.03 415.78 700 397.1 415.6 750 398.43 415.78 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 750 397.03 415.78 800 398.37 416.66 750 398.43 415.78 800 399.77 416.66 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 800 398.37 416.66 850 399.7 418.27 800 399.77 416.66 850 401.1 418.27 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 850 399.7 418.27 900 401.03 420.61 850 401.1 418.27 900 402.43 420.61 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 900 401.03 420.61 950 402.37 423.7 900 402.43 420.61 950 403.77 423.7 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 950 402.37 423.7 1000 403.7 427.52 950 403.77 423.7 1000 405.1 427.52 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1000 403.7 427.52 1050 405.03 432.07 1000 405.1 427.52 1050 406.43 432.07 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1050 405.03 432.07 1100 406.37 437.35 1050 406.43 432.07 1100 407.77 437.35 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1100 406.37 437.35 1150 407.7 445.53 1100 407.77 437.35 1150 409.1 445.53 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1150 407.7 445.53 1200 409.03 458.15 1150 409.1 445.53 1200 410.43 458.15 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1200 409.03 458.15 1250 410.37 474.15 1200 410.43 458.15 1250 411.77 474.15 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1250 410.37 474.15 1300 411.7 492.52 1250 411.77 474.15 1300 413.1 492.52 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1300 411.7 492.52 1350 413.03 512.28 1300 413.1 492.52 1350 414.43 512.28 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1350 413.03 512.28 1400 414.37 532.5 1350 414.43 512.28 1400 415.77 532.5 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1400 414.37 532.5 1450 415.7 552.35 1400 415.77 532.5 1450 417.1 552.35 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1450 415.7 552.35 1500 417.03 571.1 1450 417.1 552.35 1500 418.43 571.1 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1500 417.03 571.1 1550 418.37 588.14 1500 418.43 571.1 1550 419.77 588.14 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1550 418.37 588.14 1600 419.7 603.02 1550 419.77 588.14 1600 421.1 603.02 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1600 419.7 603.02 1650 421.03 615.41 1600 421.1 603.02 1650 422.43 615.41 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1650 421.03 615.41 1700 422.37 625.16 1650 422.43 615.41 1700 423.77 625.16 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1700 422.37 625.16 1750 423.7 632.27 1700 423.77 625.16 1750 425.1 632.27 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1750 423.7 632.27 1800 425.03 636.88 1750 425.1 632.27 1800 426.43 636.88 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1800 425.03 636.88 1850 426.37 639.31 1800 426.43 636.88 1850 427.77 639.31 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1850 426.37 639.31 1900 427.7 640 1850 427.77 639.31 1900 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1900 427.7 640 1950 427.7 640 1900 429.1 640 1950 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 1950 427.7 640 2000 427.7 640 1950 429.1 640 2000 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2000 427.7 640 2050 427.7 640 2000 429.1 640 2050 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2050 427.7 640 2100 427.7 640 2050 429.1 640 2100 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2100 427.7 640 2150 427.7 640 2100 429.1 640 2150 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2150 427.7 640 2200 427.7 640 2150 429.1 640 2200 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2200 427.7 640 2250 427.7 640 2200 429.1 640 2250 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2250 427.7 640 2300 427.7 640 2250 429.1 640 2300 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2300 427.7 640 2350 427.7 640 2300 429.1 640 2350 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2350 427.7 640 2400 427.7 640 2350 429.1 640 2400 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2400 427.7 640 2450 427.7 640 2400 429.1 640 2450 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2450 427.7 640 2500 427.7 640 2450 429.1 640 2500 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2500 427.7 640 2550 427.7 640 2500 429.1 640 2550 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2550 427.7 640 2600 427.7 640 2550 429.1 640 2600 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2600 427.7 640 2650 427.7 640 2600 429.1 640 2650 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2650 427.7 640 2700 427.7 640 2650 429.1 640 2700 429.1 640 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2000 427.7 645 2050 427.7 645 2000 429.1 645 2050 429.1 645 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2050 427.7 645 2100 427.7 645 2050 429.1 645 2100 429.1 645 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2100 427.7 645 2150 427.7 645 2100 429.1 645 2150 429.1 645 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2150 427.7 645 2200 427.7 645 2150 429.1 645 2200 429.1 645 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2200 427.7 645 2250 427.7 645 2200 429.1 645 2250 429.1 645 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2250 427.7 645 2300 427.7 645 2250 429.1 645 2300 429.1 645 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2300 427.7 645 2350 427.7 645 2300 429.1 645 2350 429.1 645 0.4 5 2 0.04 vis endtraction
node -1 0 none traction power 3300 4500 0.01 cu 3 1 2350 427.7 645 2400 427.7 645 2350 429.1 645 2400 429.1 645 0.4 5 2 0.04 vis endtraction
include valley/pole.inc -3000 310 155.1 0 end
include valley/pole.inc -2950 310 154.1 0 end
include valley/pole.inc -2900 310 154.1 0 end
include valley/pole.inc -2850 310 154.9 0 end
include valley/pole.inc -2800 310 156.6 0 end
include valley/pole.inc -2750 310 159.2 0 end
include valley/pole.inc -2700 310 162.6 0 end
include valley/pole.inc -2650 310 166.8 0 end
include valley/pole.inc -2600 310 171.9 0 end
include valley/pole.inc -2550 310 177.7 0 end
include valley/pole.inc -2500 310 184.3 0 end
include valley/pole.inc -2450 310 191.5 0 end
include valley/pole.inc -2400 310 199.4 0 end
include valley/pole.inc -2350 310 207.8 0 end
include valley/pole.inc -2300 310 216.8 0 end
include valley/pole.inc -2250 311.3 226.4 0 end
include valley/pole.inc -2200 312.7 236.7 0 end
include valley/pole.inc -2150 314 247.6 0 end
include valley/pole.inc -2100 315.3 259 0 end
include valley/pole.inc -2050 316.7 270.8 0 end
include valley/pole.inc -2000 318 283.1 0 end
include valley/pole.inc -1950 319.3 295.6 0 end
include valley/pole.inc -1900 320.7 308.4 0 end
include valley/pole.inc -1850 322 321.3 0 end
include valley/pole.inc -1800 323.3 334.2 0 end
include valley/pole.inc -1750 324.7 347.2 0 end
include valley/pole.inc -1700 326 360.1 0 end
include valley/pole.inc -1650 327.3 372.8 0 end
include valley/pole.inc -1600 328.7 385.3 0 end
include valley/pole.inc -1550 330 397.5 0 end
include valley/pole.inc -1500 331.3 409.4 0 end
include valley/pole.inc -1450 332.7 420.8 0 end
include valley/pole.inc -1400 334 431.7 0 end
include valley/pole.inc -1350 335.3 442.1 0 end
include valley/pole.inc -1300 336.7 452 0 end
include valley/pole.inc -1250 338 461.2 0 end
include valley/pole.inc -1200 339.3 469.7 0 end
include valley/pole.inc -1150 340.7 477.5 0 end
include valley/pole.inc -1100 342 484.7 0 end
include valley/pole.inc -1050 343.3 491 0 end
include valley/pole.inc -1000 344.7 496.6 0 end
include valley/pole.inc -950 346 501.4 0 end
include valley/pole.inc -900 347.3 505.4 0 end
include valley/pole.inc -850 348.7 508.6 0 end
include valley/pole.inc -800 350 511.1 0 end
include valley/pole.inc -750 351.3 512.7 0 end
include valley/pole.inc -700 352.7 513.6 0 end
include valley/pole.inc -650 354 513.8 0 end
include valley/pole.inc -600 355.3 513.3 0 end
include valley/pole.inc -550 356.7 512 0 end
include valley/pole.inc -500 358 510.2 0 end
include valley/pole.inc -450 359.3 507.7 0 end
include valley/pole.inc -400 360.7 504.7 0 end
include valley/pole.inc -350 362 501.2 0 end
include valley/pole.inc -300 363.3 497.2 0 end
include valley/pole.inc -250 364.7 492.8 0 end
include valley/pole.inc -200 366 488.1 0 end
include valley/pole.inc -150 367.3 483.1 0 end
include valley/pole.inc -100 368.7 477.9 0 end
include valley/pole.inc -50 370 472.5 0 end
include valley/pole.inc 0 371.3 467.1 0 end
include valley/pole.inc 50 372.7 461.6 0 end
include valley/pole.inc 100 374 456.1 0 end
include valley/pole.inc 150 375.3 450.8 0 end
include valley/pole.inc 200 376.7 445.6 0 end
include valley/pole.inc 250 378 440.7 0 end
include valley/pole.inc 300 379.3 436 0 end
include valley/pole.inc 350 380.7 431.7 0 end
include valley/pole.inc 400 382 427.8 0 end
include valley/pole.inc 450 383.3 424.4 0 end
include valley/pole.inc 500 384.7 421.5 0 end
include valley/pole.inc 550 386 419.1 0 end
include valley/pole.inc 600 387.3 417.3 0 end
include valley/pole.inc 650 388.7 416.1 0 end
include valley/pole.inc 700 390 415.6 0 end
include valley/pole.inc 750 391.3 415.8 0 end
include valley/pole.inc 800 392.7 416.7 0 end
include valley/pole.inc 850 394 418.3 0 end
include valley/pole.inc 900 395.3 420.6 0 end
include valley/pole.inc 950 396.7 423.7 0 end
include valley/pole.inc 1000 398 427.5 0 end
include valley/pole.inc 1050 399.3 432.1 0 end
include valley/pole.inc 1100 400.7 437.3 0 end
include valley/pole.inc 1150 402 445.5 0 end
include valley/pole.inc 1200 403.3 458.1 0 end
include valley/pole.inc 1250 404.7 474.1 0 end
include valley/pole.inc 1300 406 492.5 0 end
include valley/pole.inc 1350 407.3 512.3 0 end
include valley/pole.inc 1400 408.7 532.5 0 end
include valley/pole.inc 1450 410 552.3 0 end
include valley/pole.inc 1500 411.3 571.1 0 end
include valley/pole.inc 1550 412.7 588.1 0 end
include valley/pole.inc 1600 414 603 0 end
include valley/pole.inc 1650 415.3 615.4 0 end
include valley/pole.inc 1700 416.7 625.2 0 end
include valley/pole.inc 1750 418 632.3 0 end
include valley/pole.inc 1800 419.3 636.9 0 end
include valley/pole.inc 1850 420.7 639.3 0 end
include valley/pole.inc 1900 422 640 0 end
include valley/pole.inc 1950 422 640 0 end
include valley/pole.inc 2000 422 640 0 end
include valley/pole.inc 2050 422 640 0 end
include valley/pole.inc 2100 422 640 0 end
include valley/pole.inc 2150 422 640 0 end
include valley/pole.inc 2200 422 640 0 end
include valley/pole.inc 2250 422 640 0 end
include valley/pole.inc 2300 422 640 0 end
include valley/pole.inc 2350 422 640 0 end
include valley/pole.inc 2400 422 640 0 end
include valley/pole.inc 2450 422 640 0 end
include valley/pole.inc 2500 422 640 0 end
include valley/pole.inc 2550 422 640 0 end
include valley/pole.inc 2600 422 640 0 end
include valley/pole.inc 2650 422 640 0 end
include valley/pole.inc 2700 422 640 0 end
