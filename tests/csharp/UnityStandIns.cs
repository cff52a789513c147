// As much of Unity's interface as the manual's example uses, so that the example is compiled and run.
namespace UnityEngine
{
    public class MonoBehaviour;

    public class TextAsset
    {
        public string text = "";
    }

    public readonly struct Vector3Int(int x, int y, int z)
    {
        public override string ToString() => $"{x},{y},{z}";
    }
}

namespace UnityEngine.Tilemaps
{
    public class TileBase
    {
        public string name = "";
    }

    public class Tilemap
    {
        public List<string> Calls { get; } = [];

        public void SetTile(Vector3Int position, TileBase tile) => Calls.Add($"{tile.name} {position}");
    }
}
