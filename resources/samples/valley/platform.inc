// X Y Z ANGLE
origin (p1) (p2) (p3)
rotate 0 (p4) 0
node 4000 0 none triangle_fan concrete
-110 -1 6 0 0 1 0 0 end
110 -1 6 0 0 1 1 0 end
110 0.7 6 0 0 1 0 1 end
-110 0.7 6 0 0 1 1 1 endtri
node 4000 0 none triangle_fan concrete
110 -1 6 1 0 0 0 0 end
110 -1 0 1 0 0 1 0 end
110 0.7 0 1 0 0 0 1 end
110 0.7 6 1 0 0 1 1 endtri
node 4000 0 none triangle_fan concrete
110 -1 0 0 0 -1 0 0 end
-110 -1 0 0 0 -1 1 0 end
-110 0.7 0 0 0 -1 0 1 end
110 0.7 0 0 0 -1 1 1 endtri
node 4000 0 none triangle_fan concrete
-110 -1 0 -1 0 0 0 0 end
-110 -1 6 -1 0 0 1 0 end
-110 0.7 6 -1 0 0 0 1 end
-110 0.7 0 -1 0 0 1 1 endtri
node 4000 0 none triangle_fan concrete
-110 0.7 6 0 1 0 0 0 end
110 0.7 6 0 1 0 1 0 end
110 0.7 0 0 1 0 0 1 end
-110 0.7 0 0 1 0 1 1 endtri
rotate 0 0 0
endorigin
