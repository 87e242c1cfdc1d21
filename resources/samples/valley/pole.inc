// X Y Z ANGLE, of the track beside it
origin (p1) (p2) (p3)
rotate 0 (p4) 0
node 4000 0 none triangle_fan steel
-0.12 -1 -3.05 0 0 1 0 0 end
0.12 -1 -3.05 0 0 1 1 0 end
0.12 7.8 -3.05 0 0 1 0 1 end
-0.12 7.8 -3.05 0 0 1 1 1 endtri
node 4000 0 none triangle_fan steel
0.12 -1 -3.05 1 0 0 0 0 end
0.12 -1 -3.3 1 0 0 1 0 end
0.12 7.8 -3.3 1 0 0 0 1 end
0.12 7.8 -3.05 1 0 0 1 1 endtri
node 4000 0 none triangle_fan steel
0.12 -1 -3.3 0 0 -1 0 0 end
-0.12 -1 -3.3 0 0 -1 1 0 end
-0.12 7.8 -3.3 0 0 -1 0 1 end
0.12 7.8 -3.3 0 0 -1 1 1 endtri
node 4000 0 none triangle_fan steel
-0.12 -1 -3.3 -1 0 0 0 0 end
-0.12 -1 -3.05 -1 0 0 1 0 end
-0.12 7.8 -3.05 -1 0 0 0 1 end
-0.12 7.8 -3.3 -1 0 0 1 1 endtri
node 4000 0 none triangle_fan steel
-0.04 7.05 0.2 0 0 1 0 0 end
0.04 7.05 0.2 0 0 1 1 0 end
0.04 7.15 0.2 0 0 1 0 1 end
-0.04 7.15 0.2 0 0 1 1 1 endtri
node 4000 0 none triangle_fan steel
0.04 7.05 0.2 1 0 0 0 0 end
0.04 7.05 -3.1 1 0 0 1 0 end
0.04 7.15 -3.1 1 0 0 0 1 end
0.04 7.15 0.2 1 0 0 1 1 endtri
node 4000 0 none triangle_fan steel
0.04 7.05 -3.1 0 0 -1 0 0 end
-0.04 7.05 -3.1 0 0 -1 1 0 end
-0.04 7.15 -3.1 0 0 -1 0 1 end
0.04 7.15 -3.1 0 0 -1 1 1 endtri
node 4000 0 none triangle_fan steel
-0.04 7.05 -3.1 -1 0 0 0 0 end
-0.04 7.05 0.2 -1 0 0 1 0 end
-0.04 7.15 0.2 -1 0 0 0 1 end
-0.04 7.15 -3.1 -1 0 0 1 1 endtri
rotate 0 0 0
endorigin
