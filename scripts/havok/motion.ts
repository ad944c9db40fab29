// Loads glTF files with the physics extension's own loader, steps them in Havok, and prints where their bodies are.
// Arguments: Havok's .wasm file, the ticks to print with commas between them, and the files. It prints a line of JSON for each file.
import { readFileSync } from "node:fs";
import HavokPhysics from "@babylonjs/havok";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine";
import { AppendSceneAsync } from "@babylonjs/core/Loading/sceneLoader";
import { Vector3 } from "@babylonjs/core/Maths/math.vector";
import { Logger } from "@babylonjs/core/Misc/logger";
import { HavokPlugin } from "@babylonjs/core/Physics/v2/Plugins/havokPlugin";
import { Scene } from "@babylonjs/core/scene";
import { GLTF2 } from "@babylonjs/loaders/glTF";
import { KHR_PhysicsRigidBodies_Plugin } from "physics-loader";

type Poses = Record<string, { position: number[]; rotation: number[] }>;

async function run(file: string, ticks: number[], wasm: Buffer): Promise<Record<number, Poses>> {
    const scene = new Scene(new NullEngine());
    scene.useRightHandedSystem = true;
    scene.enablePhysics(new Vector3(0, -9.81, 0), new HavokPlugin(true, await HavokPhysics({ wasmBinary: wasm })));
    await AppendSceneAsync(readFileSync(file), scene, { pluginExtension: ".glb", pluginOptions: { gltf: { skipMaterials: true } } });
    const bodies = [...scene.transformNodes, ...scene.meshes].filter(node => node.physicsBody);
    const found: Record<number, Poses> = {};
    for (let tick = 1; tick <= Math.max(...ticks); tick++) {
        scene.getPhysicsEngine()!._step(1 / 60);
        if (ticks.includes(tick)) {
            found[tick] = {};
            for (const node of bodies) {
                node.computeWorldMatrix(true);
                found[tick][node.name] = { position: node.absolutePosition.asArray(), rotation: node.absoluteRotationQuaternion.asArray() };
            }
        }
    }
    return found;
}

async function main(): Promise<void> {
    const [wasm, ticks, ...files] = process.argv.slice(2);
    Logger.LogLevels = Logger.ErrorLogLevel;
    GLTF2.GLTFLoader.RegisterExtension("KHR_physics_rigid_bodies", loader => new KHR_PhysicsRigidBodies_Plugin(loader));
    for (const file of files) {
        console.log(JSON.stringify(await run(file, ticks.split(",").map(Number), readFileSync(wasm))));
    }
}

main();
