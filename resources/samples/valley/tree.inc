// X Y Z HEIGHT
origin (p1) (p2) (p3)
rotate 0 0 0
node 4000 0 none triangle_fan forest
0 13 0 0 1 0 0 0 end
0 -1 5.6 0 1 0 1 0 end
4.8 -1 2.8 0 1 0 0 1 end
4.8 -1 -2.8 0 1 0 1 1 end
0 -1 -5.6 0 1 0 0 2 end
-4.8 -1 -2.8 0 1 0 1 2 end
-4.8 -1 2.8 0 1 0 0 3 end
0 -1 5.6 0 1 0 1 3 endtri
node 4000 0 none triangle_fan forest
0 (p4) 0 0 1 0 0 0 end
0 6 4.2 0 1 0 1 0 end
3.6 6 2.1 0 1 0 0 1 end
3.6 6 -2.1 0 1 0 1 1 end
0 6 -4.2 0 1 0 0 2 end
-3.6 6 -2.1 0 1 0 1 2 end
-3.6 6 2.1 0 1 0 0 3 end
0 6 4.2 0 1 0 1 3 endtri
rotate 0 0 0
endorigin
