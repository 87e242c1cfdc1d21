// X Y Z ANGLE HALF_LENGTH HALF_WIDTH EAVES RIDGE
origin (p1) (p2) (p3)
rotate 0 (p4) 0
node 4000 0 none triangle_fan plaster_wall
-(p5) -2 (p6) 0 0 1 0 0 end
(p5) -2 (p6) 0 0 1 1 0 end
(p5) (p7) (p6) 0 0 1 0 1 end
-(p5) (p7) (p6) 0 0 1 1 1 endtri
node 4000 0 none triangle_fan plaster_wall
(p5) -2 (p6) 1 0 0 0 0 end
(p5) -2 -(p6) 1 0 0 1 0 end
(p5) (p7) -(p6) 1 0 0 0 1 end
(p5) (p7) (p6) 1 0 0 1 1 endtri
node 4000 0 none triangle_fan plaster_wall
(p5) -2 -(p6) 0 0 -1 0 0 end
-(p5) -2 -(p6) 0 0 -1 1 0 end
-(p5) (p7) -(p6) 0 0 -1 0 1 end
(p5) (p7) -(p6) 0 0 -1 1 1 endtri
node 4000 0 none triangle_fan plaster_wall
-(p5) -2 -(p6) -1 0 0 0 0 end
-(p5) -2 (p6) -1 0 0 1 0 end
-(p5) (p7) (p6) -1 0 0 0 1 end
-(p5) (p7) -(p6) -1 0 0 1 1 endtri
node 4000 0 none triangle_fan plaster_wall
(p5) (p7) (p6) 1 0 0 0 0 end
(p5) (p7) -(p6) 1 0 0 1 0 end
(p5) (p8) 0 1 0 0 0 1 endtri
node 4000 0 none triangle_fan plaster_wall
-(p5) (p7) -(p6) -1 0 0 0 0 end
-(p5) (p7) (p6) -1 0 0 1 0 end
-(p5) (p8) 0 -1 0 0 0 1 endtri
node 4000 0 none triangle_fan roof_tiles
-(p5) (p7) (p6) 0 0.8 0.6 0 0 end
(p5) (p7) (p6) 0 0.8 0.6 1 0 end
(p5) (p8) 0 0 0.8 0.6 0 1 end
-(p5) (p8) 0 0 0.8 0.6 1 1 endtri
node 4000 0 none triangle_fan roof_tiles
(p5) (p7) -(p6) 0 0.8 -0.6 0 0 end
-(p5) (p7) -(p6) 0 0.8 -0.6 1 0 end
-(p5) (p8) 0 0 0.8 -0.6 0 1 end
(p5) (p8) 0 0 0.8 -0.6 1 1 endtri
rotate 0 0 0
endorigin
