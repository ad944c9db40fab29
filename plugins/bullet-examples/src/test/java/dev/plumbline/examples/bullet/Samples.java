package dev.plumbline.examples.bullet;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The sample scenes, and a level with every kind of shape. */
final class Samples {
    private Samples() {}

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("plumbline.root"), "sample-scenes"))) {
            return files.filter(file -> file.toString().endsWith(".scene.json"))
                    .sorted()
                    .toList();
        }
    }

    static Scene named(String name) throws IOException {
        return SceneFiles.read(Path.of(System.getProperty("plumbline.root"), "sample-scenes", name + ".scene.json"))
                .scene();
    }

    static Scene everyShape() throws IOException {
        return Stage.scene("""
                'shapes': {'wedge': {'type':'hull','points':[[0,0,0],[2,0,0],[0,1,0],[0,0,1.5],[2,0,1.5],[0,1,1.5]]},
                  'roof': {'type':'mesh','vertices':[[-1,0,-1],[-1,0,1],[0,1,-1],[0,1,1],[1,0,-1],[1,0,1]],
                    'triangles':[[0,1,2],[2,1,3],[2,3,4],[4,3,5]]},
                  'tool': {'type':'compound','children':[
                    {'shape':{'type':'cylinder','radius':0.1,'height':2},'rotation':[0,0,70]},
                    {'shape':'wedge','position':[0.5,0.3,0],'rotation':[10,20,30]}]}},
                'prefabs': {'hut': {'bodies':[
                  {'id':'walls','shape':{'type':'box','size':[2,1,2]},'position':[0,0.5,0]},
                  {'id':'roof','shape':'roof','position':[0,1.1,0]}]}},
                'instances': [{'id':'near','prefab':'hut','position':[-6,2,0],'rotation':[0,30,0],'scale':1.5},
                  {'id':'far','prefab':'hut','position':[-6,2,6]}],
                'bodies': [
                  {'id':'ground','shape':{'type':'heightfield','size':[24,18],
                    'heights':[[0,1,0,0.5,0],[0.3,null,1,0,0],[0,0.4,-1,0.2,1],[1,0,0,0.7,0]]},'position':[0,-2,0]},
                  {'id':'bank','shape':{'type':'heightfield','size':[4,4],'diagonal':'falling',
                    'heights':[[0,1,0],[1,0,2],[0,1,0]]},'position':[8,3,8],'rotation':[10,40,0]},
                  {'id':'box','shape':{'type':'box','size':[1,2,3]},'position':[0,2,0],'rotation':[15,25,35]},
                  {'id':'sheet','shape':{'type':'box','size':[2,0.004,2]},'position':[0,6,0]},
                  {'id':'ball','shape':{'type':'sphere','radius':0.8},'position':[3,2,0],'sensor':true},
                  {'id':'capsule','shape':{'type':'capsule','radius':0.4,'height':2},'position':[6,2,0],'rotation':[40,0,20]},
                  {'id':'drum','shape':{'type':'cylinder','radius':0.7,'height':1},'position':[0,2,4],'rotation':[0,0,50],'type':'kinematic'},
                  {'id':'wedge','shape':'wedge','position':[3,2,4],'rotation':[0,10,0],'type':'dynamic'},
                  {'id':'tool','shape':'tool','position':[3,2,-5],'rotation':[20,0,0],'type':'dynamic'},
                  {'id':'loaded die','shape':{'type':'box','size':[1,1,1]},'position':[7,2,-4],'type':'dynamic','centreOfMass':[0.2,0.1,0]},
                  {'id':'lid','shape':'roof','position':[0,1.5,0],'parent':'drum','type':'kinematic'},
                  {'id':'shed','shape':{'type':'compound','children':[{'shape':'roof','position':[0,1,0]},{'shape':'tool'}]},'position':[-3,3,-6]}]
                """);
    }
}
